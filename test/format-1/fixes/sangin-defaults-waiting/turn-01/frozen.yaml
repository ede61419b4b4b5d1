# Written by coin: what this turn has fixed.
orders:
  blue: 058f14b6
  red: 34ec9035
facts:
  A-1: taken
  A-2: 20 against 50
  injury-Z-by-A-2: lightly-wounded
  A-3: 99 against 50
  moves.A-1: "A moves for 1 AP: the wall"
fought:
  moves.A-1: "A moves for 1 AP: the wall"
