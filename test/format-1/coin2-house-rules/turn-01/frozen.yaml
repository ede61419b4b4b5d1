# Written by coin: what this turn has fixed.
orders:
  red: 7ed35a4f
  orange: "34971824"
next: 01c1b6a8
