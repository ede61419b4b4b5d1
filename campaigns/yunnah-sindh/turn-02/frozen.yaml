# Written by coin: what this turn has fixed.
orders:
  rebels: 4531ea24
  garrison: d0afec24
next: c1903842
files: v3-607a821d
