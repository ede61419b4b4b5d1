# Written by coin: what this turn has fixed.
orders:
  red: 06e38de1
  orange: 958fe13e
next: 1109987f
files: v2-272b16a7
