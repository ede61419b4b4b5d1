turn: 2
players: [German player 1, German player 2]
hold: [1PZ]
orders:
  2ID:
    move: [B2]
    commit: [GR3]
