turn: 2
owners:
  A1: german
  A2: german
  B1: german
  B2: soviet
  C1: soviet
dsus:
  1PZ:
    at: B1
    commander: German player 1
  2ID:
    at: A2
    commander: German player 2
  5RD:
    at: C1
    commander: Soviet player 1
  7RD:
    at: B2
    commander: Soviet player 2
  6MC:
    at: C1
    active: true
rsus:
  PR1:
    armour: 82
    fp: 1
  PG1:
    infantry: 400
    fp: 1
  PG2:
    infantry: 400
  GR3:
    infantry: 500
  GR4:
    infantry: 500
  51R:
    infantry: 500
    fp: 1
  52R:
    infantry: 500
    fp: 1
  71R:
    infantry: 500
  72R:
    infantry: 500
  61TB:
    armour: 100
  62MB:
    infantry: 450
    armour: 30
