turn: 6
owners:
  A1: german
  A2: german
  A3: german
  B1: german
  B2: german
  B3: german
  C1: german
  C2: german
  C3: german
  D1: soviet
  D2: soviet
  D3: soviet
  E1: soviet
  E2: german
  E3: soviet
dsus:
  3PZ:
    at: B3
    commander: German player 1
  6PZ:
    at: C3
    commander: German player 2
  96ID:
    at: C2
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
    at: D2
    active: true
rsus:
  PR6:
    armour: 61
    fp: 2
  PG3:
    infantry: 309
    armour: 18
    fp: 2
  PG394:
    infantry: 367
  PR11:
    armour: 55
    fp: 2
  PG4:
    infantry: 303
    armour: 15
  PG114:
    infantry: 289
  GR283:
    infantry: 446
  GR284:
    infantry: 396
  BUDA:
    infantry: 450
  PEST:
    infantry: 400
  103R:
    infantry: 221
  105R:
    infantry: 230
    fp: 1
  122R:
    infantry: 289
  124R:
    infantry: 269
    armour: 6
  9TB:
    armour: 78
    fp: 2
  1MB:
    infantry: 340
    armour: 27
    fp: 1
  2MB:
    infantry: 387
    armour: 31
    fp: 1
  37TB:
    armour: 100
  4MB:
    infantry: 90
    armour: 70
  5MB:
    infantry: 450
