turn: 1
operations: [airstrike: vale]
activate: active
