# Written by coin: what this turn has fixed.
orders:
  red: b05bd4c3
  orange: 34ec9035
facts:
  the position after the phases: "RED 15 RP, ORANGE 9 RP, meter 25, pieces 51704c46"
  battle red-1: "assault in vale, A 10 SP, B 10 SP against 2 L1"
