turn: 1
activations: {A: [{move: the wall}, {spot: Z}, {shoot: Z}]}
