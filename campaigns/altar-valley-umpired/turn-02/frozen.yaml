# Written by coin: what this turn has fixed.
orders:
  red: fdde58bd
  orange: 6fe727c6
next: faa1c5a0
files: v3-2718cfc
