# Written by coin: what this turn has fixed.
orders:
  red: 3cda02e7
  orange: 5629b1e3
next: 506a9e5e
files: v3-b7890694
