turn: 2
operations:
  - suppress: Baghlan
  - march: {units: [2A, T1], to: Doshi}
  - logistics
  - route-clearance: {loc: Doshi Road, unit: T1}
activate: [1A, 1B, 1C, 2A, T1, T2, V1, V2, V3]
