turn: 1
players: [Soviet player 1, Soviet player 2]
orders:
  5RD:
    retreat: [C1]
hold: [7RD]
