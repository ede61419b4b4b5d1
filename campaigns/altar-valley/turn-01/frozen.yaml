# Written by coin: what this turn has fixed.
orders:
  red: 9d035483
  orange: 2952a4dc
next: e6b5850f
files: v3-c6d8761c
