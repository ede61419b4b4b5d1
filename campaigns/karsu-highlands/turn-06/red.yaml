turn: 6
operations:
  - logistics
  - march: {units: [2A, 2B], to: Karsu City}
  - airstrike: Iron Gate
  - pass
activate: [1A, 1C, T1, T2, V1, V2, 2A, 2B, 2C, T3]
