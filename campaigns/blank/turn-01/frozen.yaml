# Written by coin: what this turn has fixed.
orders:
  red: 76a1f350
  orange: 7bcd785c
next: ebf4fd52
files: v3-7c1ecf5e
