# Written by coin: what this turn has fixed.
orders:
  red: fac2076e
  orange: b5ff1d0a
fought:
  battle orange-1: "offensive in vale, A 10 SP, B 10 SP against 6 L1"
next: f39287c1
