# Written by coin: what this turn has fixed.
orders:
  blue: cc91f9a5
  red: 5df9439a
fought:
  table.B.witnesses: "those in sight of B, after 1 move (be320c73)"
  table.X-1.range: "from X to \"the street by the truck\", before any move"
  table.X-1.caught: "those within 10\" of rpg-airburst 5\" from \"the street by the truck\" towards 9 o'clock, after 1 move (be320c73)"
  blasts.X-1: "rpg-airburst 5\" from \"the street by the truck\" towards 9 o'clock"
  before.blasts.X-1: "after 1 move (be320c73)"
  table.C-1.range: "from C to A, before any move"
  table.D-2.caught: "those within 2\" of W, after 3 moves (756b1552)"
  table.D-2.near: "those near the line from D to W, after 3 moves (756b1552)"
next: 77c155d9
files: v2-437251ed
