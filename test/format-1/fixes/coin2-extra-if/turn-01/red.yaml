turn: 1
operations: []
activate: active
