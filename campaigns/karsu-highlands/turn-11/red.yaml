turn: 11
operations:
  - suppress: Isirga
  - march: {units: [T3, 2C], to: Karsu City}
  - logistics
  - sortie: {unit: T3, to: Ilgen}
activate: [V1, V2, 2A, 2B, T1, T2, T3, 2C]
