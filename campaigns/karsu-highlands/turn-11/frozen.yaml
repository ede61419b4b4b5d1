# Written by coin: what this turn has fixed.
orders:
  red: 53f676b0
  orange: b0b0be2c
next: ab5c368c
files: v3-788139e0
