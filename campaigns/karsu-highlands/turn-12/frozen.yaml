# Written by coin: what this turn has fixed.
orders:
  red: 441762f0
  orange: 4653c537
next: 93bb0e11
files: v3-5c8290f8
