# Written by coin: what this turn has fixed.
orders:
  blue: x909be1393257ae6c
  red: x164fb8f5905c5615
fought:
  moves.X-1: "X moves for 2 AP: the orchard wall"
  moves.C-1: "truck drives at speed 2: up the street to the well"
  moves.W-1: "W moves for 2 AP: the market stalls"
next: xbf19e78ef957ac8c
