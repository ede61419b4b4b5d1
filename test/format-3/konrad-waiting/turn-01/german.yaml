turn: 1
players: [German player 1, German player 2]
orders:
  1PZ:
    move: [B1]
    commit: [PR1, PG1]
hold: [2ID]
