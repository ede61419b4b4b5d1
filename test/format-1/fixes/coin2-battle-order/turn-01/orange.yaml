turn: 1
operations: [pass, offensive: vale]
