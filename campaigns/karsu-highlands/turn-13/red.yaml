turn: 13
operations:
  - suppress: Karsu City
  - logistics
  - sweep: Karsu City
  - assault: Karsu City
activate: [V1, V2, 2A, 2B, 2C, T1, T2]
