# Written by coin: what this turn has fixed.
orders:
  red: ad384dab
  orange: 908b3e1c
next: 3fd00c1b
files: v3-aeaff75e
