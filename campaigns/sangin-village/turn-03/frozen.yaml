# Written by coin: what this turn has fixed.
orders:
  blue: x44ab38273e1a5d4d
  red: xe9d90604973cf045
fought:
  moves.Z-1: "Z moves for 1 AP: the back of the compound"
  blasts.X-2: "rpg-airburst 1\" from B towards 11 o'clock"
  moves.C-1: "C moves for 2 AP: behind the truck"
  moves.W-1: "W runs for 3 AP: the alley behind the stalls"
next: xe3c0500effe5365e
