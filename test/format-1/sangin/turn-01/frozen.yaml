# Written by coin: what this turn has fixed.
orders:
  blue: 3af1b55e
  red: ab7dad80
fought:
  moves.X-1: "X moves for 2 AP: the orchard wall"
  moves.C-1: "truck drives at speed 2: up the street to the well"
  moves.W-1: "W moves for 2 AP: the market stalls"
next: a634d0d3
