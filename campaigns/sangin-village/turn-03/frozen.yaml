# Written by coin: what this turn has fixed.
orders:
  blue: cc91f9a5
  red: 5df9439a
fought:
  table.B.witnesses: "those in sight of B, after 5 moves (09418a0b)"
  table.X-1.range: "from X to \"the street by the truck\", after 1 move (e38adcdb)"
  table.X-1.caught: "those within 10\" of rpg-airburst 5\" from \"the street by the truck\" towards 9 o'clock, after 5 moves (09418a0b)"
  blasts.X-1: "rpg-airburst 5\" from \"the street by the truck\" towards 9 o'clock"
  before.blasts.X-1: "after 5 moves (09418a0b)"
  table.C-1.range: "from C to A, after 1 move (b450e477)"
  table.D-2.near: "those near the line from D to W, after 7 moves (96b1a3fa)"
  table.D-2.caught: "those within 2\" of W, after 7 moves (96b1a3fa)"
next: 2bd25e89
files: v3-5d9c194d
