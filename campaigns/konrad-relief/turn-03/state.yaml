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
    rsus: {PR6: {armour: 71, fp: 2}, PG3: {infantry: 335, armour: 18, fp: 2}, PG394: {infantry: 360, fp: 1}}
  6PZ:
    at: B2
    commander: German player 2
    rsus: {PR11: {armour: 64, fp: 2}, PG4: {infantry: 337, armour: 20}, PG114: {infantry: 335, fp: 1}}
  96ID:
    at: B1
    commander: German player 3
    rsus: {GR283: {infantry: 500}, GR284: {infantry: 419}}
  BUD:
    at: E2
    rsus: {BUDA: {infantry: 450}, PEST: {infantry: 400}}
  80GD:
    at: D2
    commander: Soviet player 1
    rsus: {217R: {infantry: 290}, 230R: {infantry: 311}}
  34GD:
    at: C3
    commander: Soviet player 2
    rsus: {103R: {infantry: 190, fp: 2}, 105R: {infantry: 370, fp: 1}}
  41GD:
    at: C1
    rsus: {122R: {infantry: 419}, 124R: {infantry: 220, armour: 6, fp: 1, disordered: true}}
  1MC:
    at: D3
    rsus: {9TB: {armour: 110}, 1MB: {infantry: 450, armour: 35}, 2MB: {infantry: 450, armour: 35}}
  2MC:
    at: C2
    active: true
    rsus: {37TB: {armour: 100}, 4MB: {infantry: 90, armour: 70}, 5MB: {infantry: 450}}
