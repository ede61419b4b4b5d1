# Written by coin: what this turn has fixed.
orders:
  red: db391764
  orange: 4c7f733a
next: c2bb9546
files: v3-475c771f
