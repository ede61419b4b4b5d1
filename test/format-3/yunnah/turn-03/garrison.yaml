turn: 3
same-deployment: true
