# Written by coin: what this turn has fixed.
orders:
  red: 73c7b15e
  orange: b33907ed
next: 7cd6e2d5
