# Written by coin: what this turn has fixed.
orders:
  red: 5dd97824
  orange: 5462c637
next: 219eb4ff
files: v2-7b73253
