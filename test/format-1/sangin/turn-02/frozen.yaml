# Written by coin: what this turn has fixed.
orders:
  blue: 33232c04
  red: f33738e2
fought:
  moves.C-3: "C moves for 1 AP: the side of Sgt A"
next: 418c332a
