turn: 1
activations: {A: [{spot: Z}, {shoot: Z}]}
