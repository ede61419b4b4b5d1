turn: 1
operations: [{rally: [hills]}, {tax: [hills]}]
