# Written by coin: what this turn has fixed.
orders:
  red: 99293dfc
  orange: e9929551
next: b43a59b1
files: v3-35bc88dc
