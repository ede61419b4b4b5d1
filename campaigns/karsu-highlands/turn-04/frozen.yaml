# Written by coin: what this turn has fixed.
orders:
  red: b8cef1ed
  orange: 7ad3b930
next: "0783e632"
files: v3-7ddef9ab
