turn: 2
owners:
  A: german
  B: soviet
  C: soviet
dsus:
  GA:
    at: A
  SA:
    at: B
  MC:
    at: C
    active: true
rsus:
  G1:
    infantry: 500
    fp: 1
  G2:
    infantry: 500
    fp: 1
  S1:
    infantry: 500
    fp: 1
  M1:
    armour: 100
