# Written by coin: what this turn has fixed.
orders:
  red: 381bf3c0
  orange: 19c55b37
next: 0c897454
files: v3-7fd930ab
