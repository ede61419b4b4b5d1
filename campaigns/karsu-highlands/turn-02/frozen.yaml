# Written by coin: what this turn has fixed.
orders:
  red: 40ad493c
  orange: 7e5e46c2
next: 8d0b2d19
files: v3-7c0a10df
