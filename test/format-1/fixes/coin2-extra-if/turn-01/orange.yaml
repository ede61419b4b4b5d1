turn: 1
operations: [ambush: {in: vale, target: mu}]
