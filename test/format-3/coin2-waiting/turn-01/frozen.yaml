# Written by coin: what this turn has fixed.
orders:
  red: fb4c4806
  orange: "06219166"
facts:
  the position after the phases: "RED 7 RP, ORANGE 7 RP, meter 25, pieces 6539be78"
  battle red-3: "assault in valley, 1A 10 SP, 1B 10 SP against 1 L1"
  the scenario of red-3: "1A, 1B against 1 L1"
  the progress of red-3: unfinished
