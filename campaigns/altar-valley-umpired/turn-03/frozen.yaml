# Written by coin: what this turn has fixed.
orders:
  red: defaulted
  orange: 8211fedf
next: 37c15407
files: v3-57ae96ea
