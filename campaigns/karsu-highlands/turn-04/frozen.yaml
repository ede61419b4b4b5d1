# Written by coin: what this turn has fixed.
orders:
  red: b8cef1ed
  orange: 7ad3b930
next: "0783e632"
files: v2-1e8c4898
