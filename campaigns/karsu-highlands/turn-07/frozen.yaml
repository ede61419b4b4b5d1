# Written by coin: what this turn has fixed.
orders:
  red: c77bced5
  orange: 7e4d34ab
next: 819e89b2
files: v3-b0d1d17e
