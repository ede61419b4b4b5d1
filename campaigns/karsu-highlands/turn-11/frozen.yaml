# Written by coin: what this turn has fixed.
orders:
  red: 53f676b0
  orange: b0b0be2c
next: ab5c368c
files: v2-5263d4f6
