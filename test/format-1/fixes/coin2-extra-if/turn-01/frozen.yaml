# Written by coin: what this turn has fixed.
orders:
  red: 6fcc2840
  orange: 7a23d24b
fought:
  battle orange-1: "ambush-mu in vale, A 10 SP against 1 L2, 1 L1R"
next: 2d726ba1
