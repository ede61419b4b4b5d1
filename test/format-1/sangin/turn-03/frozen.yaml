# Written by coin: what this turn has fixed.
orders:
  blue: x44ab38273e1a5d4d
  red: xe9d90604973cf045
next: xe3c0500effe5365e
