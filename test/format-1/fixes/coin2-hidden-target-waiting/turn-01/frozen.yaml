# Written by coin: what this turn has fixed.
orders:
  red: fac2076e
  orange: b5ff1d0a
facts:
  the position after the phases: "RED 15 RP, ORANGE 6 RP, meter 25, pieces 289cea88"
  battle orange-1: "offensive in vale, A 10 SP, B 10 SP against 6 L1"
