turn: 1

