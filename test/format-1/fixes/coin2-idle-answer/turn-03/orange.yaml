turn: 3
operations: []
redeploy: later
