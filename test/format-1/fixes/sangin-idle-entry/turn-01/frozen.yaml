# Written by coin: what this turn has fixed.
orders:
  blue: a7396c8f
  red: 34ec9035
next: 92a244ea
