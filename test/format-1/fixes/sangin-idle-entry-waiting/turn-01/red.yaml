turn: 1
