# Written by coin: what this turn has fixed.
orders:
  red: 7da10321
  orange: af896b15
next: e6a26170
files: v3-f50f5ecb
