# Written by coin: what this turn has fixed.
orders:
  red: e35c9102
  orange: 5235ee7c
next: 0776b5e7
files: v3-6142794b
