# Written by coin: what this turn has fixed.
orders:
  red: cab0ac3e
  orange: 4368a4c1
next: 03f0aef7
files: v3-b7034c63
