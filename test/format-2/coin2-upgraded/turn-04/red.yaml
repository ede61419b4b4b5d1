turn: 4
operations:
  - march: {units: [1C, 2A, T2], to: Nahrin}
  - march: {convoy: C1, to: Nahrin}
  - assault: Nahrin
  - logistics
activate: [1C, 2A, T2, 3A, T1, V1, V2, V3]
word: balalaika
