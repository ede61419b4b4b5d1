# Written by coin: what this turn has fixed.
orders:
  red: cdc58059
  orange: aa64e7bd
next: c504423e
files: v2-79d7cfd
