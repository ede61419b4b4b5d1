turn: 2
owners:
  A1: german
  A2: german
  A3: german
  B1: german
  B2: soviet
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
    at: A2
    commander: German player 2
  96ID:
    at: A1
    commander: German player 3
  BUD:
    at: E2
  80GD:
    at: C2
    commander: Soviet player 1
  34GD:
    at: B2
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
    armour: 79
    fp: 1
  PG3:
    infantry: 365
    armour: 18
    fp: 1
  PG394:
    infantry: 400
  PR11:
    armour: 69
    fp: 1
  PG4:
    infantry: 330
    armour: 20
    fp: 1
  PG114:
    infantry: 380
  GR283:
    infantry: 500
  GR284:
    infantry: 410
  BUDA:
    infantry: 450
  PEST:
    infantry: 400
  217R:
    infantry: 290
    fp: 1
    disordered: true
  230R:
    infantry: 290
    fp: 1
  103R:
    infantry: 380
    fp: 1
  105R:
    infantry: 500
  122R:
    infantry: 410
  124R:
    infantry: 480
    armour: 15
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
