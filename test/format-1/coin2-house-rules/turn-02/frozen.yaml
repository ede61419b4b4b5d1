# Written by coin: what this turn has fixed.
orders:
  red: 8d98db68
  orange: 43f99991
next: 7b4d8124
