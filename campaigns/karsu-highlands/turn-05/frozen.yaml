# Written by coin: what this turn has fixed.
orders:
  red: 7dff955f
  orange: 58c29414
next: 0acc69af
files: v3-70b6012f
