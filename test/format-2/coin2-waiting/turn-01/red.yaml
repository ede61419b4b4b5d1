turn: 1
operations:
  - march: { units: [1A, 1B, 1C], to: Baghlan }
  - sweep: Baghlan
  - assault: Baghlan
  - logistics
activate: [1A, 1B, 1C, 2A, T1, V1, V2]
