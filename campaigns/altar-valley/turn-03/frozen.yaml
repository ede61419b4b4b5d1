# Written by coin: what this turn has fixed.
orders:
  red: cdc58059
  orange: aa64e7bd
next: c504423e
files: v3-7f43c19
