# Written by coin: what this turn has fixed.
orders:
  blue: 632644d6
  red: 34ec9035
fought:
  moves.A-1: "A moves for 1 AP: the wall"
next: "1616e890"
