# Written by coin: what this turn has fixed.
orders:
  rebels: 4531ea24
  garrison: d0afec24
next: 02c89661
files: v3-70b3e1a
