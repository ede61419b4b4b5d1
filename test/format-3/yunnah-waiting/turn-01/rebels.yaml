turn: 1
train: true
