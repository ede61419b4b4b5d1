turn: 9
operations:
  - logistics
  - march: {units: [1A, 1C], to: Iron Gate}
  - assault: Iron Gate
  - march: {convoy: C3, to: Karsu City}
activate: [V1, V2, 2A, 2B, T1, T2]
