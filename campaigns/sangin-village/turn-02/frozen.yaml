# Written by coin: what this turn has fixed.
orders:
  blue: "38250303"
  red: f33738e2
fought:
  table.Z-3.near: "those near the line from Z to B, before any move"
  table.X-2.near: "those near the line from X to B, before any move"
  table.D-2.caught: "those within 2\" of Y, after 2 moves (538a6811)"
  table.D-2.near: "those near the line from D to Y, after 2 moves (538a6811)"
next: e31f74c6
files: v2-fb3b0839
