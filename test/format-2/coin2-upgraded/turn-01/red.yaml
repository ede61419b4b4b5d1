turn: 1
operations:
  - march: {units: [1A, 1B, T1], to: Baghlan}
  - sweep: Baghlan
  - assault: Baghlan
  - logistics
activate: [1A, 1B, T1, 1C, 2A, 2B, T2]
word: samovar
