turn: 1
activations: {A: [{spot: Z}, aim, {shoot: Z}], B: [{move: the well}]}
