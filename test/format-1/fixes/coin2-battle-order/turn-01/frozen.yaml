# Written by coin: what this turn has fixed.
orders:
  red: b05bd4c3
  orange: 23a27547
fought:
  battle red-1: "assault in vale, A 10 SP, B 10 SP against 8 L1"
next: f7a7057f
