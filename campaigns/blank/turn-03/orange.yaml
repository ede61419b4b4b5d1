turn: 3
operations: [{reinforce: hills}, {tax: [hills]}]
