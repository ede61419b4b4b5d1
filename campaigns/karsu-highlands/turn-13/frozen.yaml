# Written by coin: what this turn has fixed.
orders:
  red: 06e38de1
  orange: 958fe13e
next: 1109987f
files: v3-a1cbf44
