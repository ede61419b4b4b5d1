turn: 14
operations:
  - logistics
  - air-lift: {units: [V1, V2], to: Port Selim}
  - march: {units: [2A, 2B, 2C], to: Kavak}
  - suppress: Port Selim
activate: [V1, V2, 2A, 2B, 2C, T1]
