# Written by coin: what this turn has fixed.
orders:
  red: bd50c18b
  orange: 3413bd03
next: 1357ed2d
files: v3-98fc0285
