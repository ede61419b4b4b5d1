# Written by coin: what this turn has fixed.
orders:
  red: 85bc63e7
  orange: 4c81b1d1
next: 1548eac0
files: v3-65f92f14
