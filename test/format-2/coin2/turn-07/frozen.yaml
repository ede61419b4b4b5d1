# Written by coin: what this turn has fixed.
orders:
  red: 3313d265
  orange: 627b71a6
next: ae50ea2c
files: v2-a3bb3eaa
