# Written by coin: what this turn has fixed.
orders:
  red: 35835d79
  orange: fa693ddd
facts:
  AIRSTRIKE red-4: held for a battle fought by hand
  the position after the phases: "RED 5 RP, ORANGE 8 RP, meter 20, pieces edc7c71e"
  battle orange-3: "offensive in nahrin, T2 12 SP, T3 12 SP against 4 L1, 4 L1R"
  the scenario of orange-3: "T2, T3 against 3 L1R"
  battle red-3: "assault in nahrin, T2 12 SP, T3 12 SP against 4 L1, 4 L1R"
  the scenario of red-3: "T2, T3 against 2 L1, 2 L1R"
  the progress of orange-3: unfinished
  the progress of red-3: unfinished
