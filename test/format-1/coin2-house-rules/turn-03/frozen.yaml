# Written by coin: what this turn has fixed.
orders:
  red: 3a041985
  orange: 06c3505b
next: 323ed2a8
