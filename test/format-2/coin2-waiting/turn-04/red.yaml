turn: 4
operations:
  - air-lift: {units: [V1, V2, V3], to: Khinjan}
  - suppress: Khinjan
  - march: {units: [T2, T3], to: Nahrin}
  - logistics
activate: [V1, V2, V3, T2, T3, T1, 1B, 1C, 2A]
