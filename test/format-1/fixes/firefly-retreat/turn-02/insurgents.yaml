turn: 2
