turn: 3
owners:
  A1: german
  A2: german
  A3: german
  B1: german
  B2: german
  B3: soviet
  C1: soviet
  C2: soviet
  C3: soviet
  D1: soviet
  D2: soviet
  D3: soviet
  E1: soviet
  E2: german
  E3: soviet
dsus:
  3PZ:
    at: B1
    commander: German player 1
  6PZ:
    at: B2
    commander: German player 2
  96ID:
    at: B1
    commander: German player 3
  BUD:
    at: E2
  80GD:
    at: D2
    commander: Soviet player 1
  34GD:
    at: C3
    commander: Soviet player 2
  41GD:
    at: C1
  1MC:
    at: D3
  2MC:
    at: C2
    active: true
rsus:
  PR6:
    armour: 71
    fp: 2
  PG3:
    infantry: 335
    armour: 18
    fp: 2
  PG394:
    infantry: 360
    fp: 1
  PR11:
    armour: 64
    fp: 2
  PG4:
    infantry: 337
    armour: 20
  PG114:
    infantry: 335
    fp: 1
  GR283:
    infantry: 500
  GR284:
    infantry: 419
  BUDA:
    infantry: 450
  PEST:
    infantry: 400
  217R:
    infantry: 290
  230R:
    infantry: 311
  103R:
    infantry: 190
    fp: 2
  105R:
    infantry: 370
    fp: 1
  122R:
    infantry: 419
  124R:
    infantry: 220
    armour: 6
    fp: 1
    disordered: true
  9TB:
    armour: 110
  1MB:
    infantry: 450
    armour: 35
  2MB:
    infantry: 450
    armour: 35
  37TB:
    armour: 100
  4MB:
    infantry: 90
    armour: 70
  5MB:
    infantry: 450
