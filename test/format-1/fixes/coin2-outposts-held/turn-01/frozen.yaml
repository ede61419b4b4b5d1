# Written by coin: what this turn has fixed.
orders:
  red: 6fcc2840
  orange: b5ff1d0a
fought:
  battle orange-1: "offensive in vale, A 10 SP against 3 L2R"
next: 86eb0f61
