# Written by coin: what this turn has fixed.
orders:
  rebels: af9cf9dd
  garrison: 530fdb5c
next: 3cdab2b4
files: v3-df299f28
