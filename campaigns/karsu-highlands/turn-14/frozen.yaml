# Written by coin: what this turn has fixed.
orders:
  red: xa5fc7274e849d4f1
  orange: x0640fec6eb2f5bd8
next: xc084e8617a9da982
