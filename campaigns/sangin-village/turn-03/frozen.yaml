# Written by coin: what this turn has fixed.
orders:
  blue: 046e5bd5
  red: 69fb073a
fought:
  moves.Z-1: "Z moves for 1 AP: the back of the compound"
  blasts.X-2: "rpg-airburst 1\" from B towards 11 o'clock"
  moves.C-1: "C moves for 2 AP: behind the truck"
  moves.W-1: "W runs for 3 AP: the alley behind the stalls"
next: 29ff20b8
