# Written by coin: what this turn has fixed.
orders:
  blue: 61bbbec8
  red: 34ec9035
facts:
  A-1: 20 against 50
  A-2: not taken
