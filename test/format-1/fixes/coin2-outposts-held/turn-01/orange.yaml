turn: 1
operations: [offensive: vale]
