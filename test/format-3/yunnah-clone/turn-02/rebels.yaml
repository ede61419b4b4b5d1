turn: 2
train: true
