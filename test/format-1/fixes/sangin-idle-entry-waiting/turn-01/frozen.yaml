# Written by coin: what this turn has fixed.
orders:
  blue: "7606e167"
  red: 34ec9035
facts:
  A-1: 20 against 50
  A-2: taken
  A-3: 60 against 70
