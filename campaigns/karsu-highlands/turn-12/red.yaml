turn: 12
operations:
  - suppress: Ilgen
  - logistics
  - air-lift: {units: [V1, V2], to: Karsu City}
  - airstrike: Karsu City
activate: [V1, V2, 2A, 2B, T1, T2, T3, 2C, 1A, 1C]
