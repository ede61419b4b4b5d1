turn: 2
operations:
  - logistics
  - airstrike: Baghlan
  - assault: Baghlan
  - march: {units: [1C, 2A, T2], to: Doshi}
activate: [1A, 1B, T1, 1C, 2A, T2]
word: tundra
