turn: 10
operations:
  - air-lift: {units: [V1, V2], to: Chamlin}
  - suppress: Chamlin
  - air-lift: {units: [V1, V2], to: Isirga}
  - logistics
activate: [V1, V2, 2A, 2B, T1, T2, T3, 2C]
