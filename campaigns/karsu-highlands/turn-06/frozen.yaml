# Written by coin: what this turn has fixed.
orders:
  red: x7760a28cb217819b
  orange: x0990fca4194c6118
next: x2decd561583f8f97
