turn: 1
operations: []
