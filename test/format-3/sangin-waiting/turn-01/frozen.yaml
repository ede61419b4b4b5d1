# Written by coin: what this turn has fixed.
orders:
  blue: e383419d
  red: 9a1c115b
fought:
  table.A-1.range: "from A to Y, before any move"
  table.A-1.cover: "the cover of Y, before any move"
  table.A-1.concealment: "the cover of Y, before any move"
  table.A-2.near: "those near the line from A to Y, before any move"
  table.B-1.range: "from B to Z, before any move"
  table.B-1.concealment: "the cover of Z, before any move"
next: "0b27ab6f"
files: v3-5dc3c737
