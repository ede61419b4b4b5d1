turn: 5
operations:
  - logistics
  - sweep: Nahrin
  - assault: Nahrin
  - airstrike: Nahrin
activate: [T2, T3, V1, V2, V3]
