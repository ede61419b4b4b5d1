turn: 2
same-deployment: true
