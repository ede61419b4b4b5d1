turn: 1
operations:
  - march: {units: [1A, 1B, T1], to: baghlan}
  - sweep: [baghlan]
  - assault: baghlan
  - logistics
activate: [1A, 1B, T1]
word: 0fae2-5fad1-ab74a-33a53-a2b49-5842d
