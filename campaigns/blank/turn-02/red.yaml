turn: 2
operations: [{sweep: [valley]}, logistics]
activate: all
