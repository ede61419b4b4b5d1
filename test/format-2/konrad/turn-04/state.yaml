turn: 4
owners:
  A1: german
  A2: german
  A3: german
  B1: german
  B2: german
  B3: soviet
  C1: german
  C2: soviet
  C3: german
  D1: soviet
  D2: soviet
  D3: soviet
  E1: soviet
  E2: german
  E3: soviet
dsus:
  3PZ:
    at: B2
    commander: German player 1
  6PZ:
    at: C3
    commander: German player 2
  96ID:
    at: C1
    commander: German player 3
  BUD:
    at: E2
  34GD:
    at: D3
    commander: Soviet player 2
  41GD:
    at: D1
  1MC:
    at: D2
    commander: Soviet player 1
    active: true
    replaced: 80GD
  2MC:
    at: C2
    active: true
rsus:
  PR6:
    armour: 71
    fp: 1
  PG3:
    infantry: 344
    armour: 18
    fp: 1
  PG394:
    infantry: 364
  PR11:
    armour: 55
    fp: 3
  PG4:
    infantry: 343
    armour: 20
  PG114:
    infantry: 270
    fp: 2
  GR283:
    infantry: 440
    fp: 1
  GR284:
    infantry: 384
    fp: 1
  BUDA:
    infantry: 450
  PEST:
    infantry: 400
  103R:
    infantry: 190
    fp: 1
  105R:
    infantry: 200
    fp: 2
  122R:
    infantry: 239
    fp: 1
  124R:
    infantry: 220
    armour: 6
  9TB:
    armour: 110
    fp: 1
  1MB:
    infantry: 450
    armour: 35
    fp: 1
  2MB:
    infantry: 450
    armour: 35
    fp: 1
  37TB:
    armour: 100
  4MB:
    infantry: 90
    armour: 70
  5MB:
    infantry: 450
