turn: 6
