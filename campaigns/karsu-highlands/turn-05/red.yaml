turn: 5
operations:
  - suppress: Chamlin
  - march: {units: [T1, T2], to: Iron Gate}
  - logistics
  - sweep: [Iron Gate, Chamlin]
activate: [1A, 1C, T1, T2, V1, V2, 2A, 2B]
