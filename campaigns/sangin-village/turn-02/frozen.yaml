# Written by coin: what this turn has fixed.
orders:
  blue: x76f09e2e87dfe585
  red: xc6aa258449c36df4
fought:
  moves.C-3: "C moves for 1 AP: the side of Sgt A"
next: x2875d6d7b8411324
