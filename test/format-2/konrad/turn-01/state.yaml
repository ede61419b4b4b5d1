turn: 1
owners:
  A1: german
  A2: german
  A3: german
  B1: soviet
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
    at: A1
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
    at: B1
    commander: Soviet player 1
  34GD:
    at: B2
    commander: Soviet player 2
  41GD:
    at: D1
  1MC:
    at: D3
  2MC:
    at: C2
rsus:
  PR6:
    armour: 90
  PG3:
    infantry: 420
    armour: 20
  PG394:
    infantry: 400
  PR11:
    armour: 80
  PG4:
    infantry: 400
    armour: 20
  PG114:
    infantry: 380
  GR283:
    infantry: 500
  GR284:
    infantry: 400
  BUDA:
    infantry: 450
  PEST:
    infantry: 400
  217R:
    infantry: 500
  230R:
    infantry: 440
  103R:
    infantry: 500
  105R:
    infantry: 500
  122R:
    infantry: 400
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
