# Written by coin: what this turn has fixed.
orders:
  red: 18b02f07
  orange: 717c4414
next: 87057e4d
files: v3-bf23b5f1
