turn: 7
operations:
  - convoy
  - logistics
  - march: {units: [2A, 2B, T1], to: Iron Gate}
  - suppress: Iron Gate
activate: [1A, 1C, T1, T2, V1, V2, 2A, 2B, T3]
