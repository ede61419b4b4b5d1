turn: 8
operations:
  - logistics
  - march: {units: [1A, 1C, T2], to: Chamlin}
  - sweep: Chamlin
  - assault: Chamlin
activate: [1A, 1C, T1, 2A, 2B]
