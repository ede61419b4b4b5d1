turn: 2
train: {extra: 3, srm: 1}
