# Written by coin: what this turn has fixed.
orders:
  blue: f2c0e9e8
  red: 34ec9035
next: 62ed5a95
