# Written by coin: what this turn has fixed.
orders:
  blue: defaulted
  red: defaulted
facts:
  answer.actions.A-1: SPOT Z
  table.A-1.range: "from A to Z, before any move"
  answer.table.A-1.range: seen
  A-1: 37 against -15
  Z-1: taken
  answer.actions.Z-1: HOLD
  table.Y.watcher: "an enemy in sight of Y, after 1 move (104d2254)"
  answer.table.Y.watcher: any
fought:
  table.A-1.range: "from A to Z, before any move"
  table.Y.watcher: "an enemy in sight of Y, after 1 move (104d2254)"
