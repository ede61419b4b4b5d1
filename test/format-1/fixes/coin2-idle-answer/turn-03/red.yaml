turn: 3
operations: []
activate: active
