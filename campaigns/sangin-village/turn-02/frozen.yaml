# Written by coin: what this turn has fixed.
orders:
  blue: "38250303"
  red: f33738e2
fought:
  table.Z-3.near: "those near the line from Z to B, after 3 moves (07545bcb)"
  table.X-2.near: "those near the line from X to B, after 3 moves (07545bcb)"
  table.D-2.near: "those near the line from D to Y, after 5 moves (f455f77c)"
  table.D-2.caught: "those within 2\" of Y, after 5 moves (f455f77c)"
next: b5c6c02d
files: v3-b7cc61b4
