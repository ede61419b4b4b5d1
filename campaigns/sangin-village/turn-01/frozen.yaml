# Written by coin: what this turn has fixed.
orders:
  blue: 3af1b55e
  red: ab7dad80
fought:
  moves.X-1: "X moves for 2 AP: the orchard wall"
  before.moves.X-1: before any move
  table.Y-2.near: "those near the line from Y to B, after 1 move (e38adcdb)"
  moves.C-1: "truck drives at speed 2: up the street to the well"
  before.moves.C-1: "after 1 move (e38adcdb)"
  moves.W-1: "W moves for 2 AP: the market stalls"
  before.moves.W-1: "after 2 moves (36620662)"
  table.D-2.near: "those near the line from D to Y, after 3 moves (3c421c53)"
next: 02643a5a
files: v3-2eb9fb47
