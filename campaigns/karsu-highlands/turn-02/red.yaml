turn: 2
operations:
  - suppress: Karsu City
  - march: {units: [T1, T2], to: Iron Gate}
  - march: {convoy: C2, to: Karsu City}
  - logistics
activate: [1A, 1B, 1C, T1, T2, V1, V2]
