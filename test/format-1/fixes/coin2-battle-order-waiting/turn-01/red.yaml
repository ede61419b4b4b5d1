turn: 1
operations: [assault: vale]
activate: active
