# Written by coin: what this turn has fixed.
orders:
  red: 5dd97824
  orange: 5462c637
next: 219eb4ff
files: v3-2309b09d
