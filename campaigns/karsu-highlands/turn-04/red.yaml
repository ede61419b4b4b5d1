turn: 4
operations:
  - air-lift: {units: [V1, V2], to: Ilgen}
  - suppress: Ilgen
  - march: {units: [1A, 1C], to: Chamlin}
  - logistics
activate: [1A, 1C, T1, T2, V1, V2, 2A, 2B]
