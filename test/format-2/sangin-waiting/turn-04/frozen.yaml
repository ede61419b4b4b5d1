# Written by coin: what this turn has fixed.
orders:
  blue: 58b03714
  red: a5930696
facts:
  table.Z.watcher: "an enemy in sight of Z, after 6 moves (d94ebd82)"
fought:
  table.Z.watcher: "an enemy in sight of Z, after 6 moves (d94ebd82)"
