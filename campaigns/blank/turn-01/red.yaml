turn: 1
operations: [{march: {units: [1A], to: valley}}, logistics]
activate: all
