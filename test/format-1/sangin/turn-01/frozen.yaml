# Written by coin: what this turn has fixed.
orders:
  blue: x909be1393257ae6c
  red: x164fb8f5905c5615
next: xbf19e78ef957ac8c
