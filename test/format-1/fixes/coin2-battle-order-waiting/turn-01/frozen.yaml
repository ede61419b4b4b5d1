# Written by coin: what this turn has fixed.
orders:
  red: b05bd4c3
  orange: 23a27547
facts:
  the position after the phases: "RED 15 RP, ORANGE 6 RP, meter 25, pieces a92544c9"
  battle red-1: "assault in vale, A 10 SP, B 10 SP against 8 L1"
