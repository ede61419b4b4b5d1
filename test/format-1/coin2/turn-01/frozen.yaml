# Written by coin: what this turn has fixed.
orders:
  red: xf1820faf5ad675fe
  orange: x81f5b730d927072a
fought:
  battle red-3: "assault in baghlan, 1A 10 SP, 1B 10 SP, T1 12 SP against 4 L1"
next: xf53c49c22de2bfc5
