# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 2
hash: 9c04779edb313a8af08f0952c8c918db390060f95929b03cd60e6500bfc0169e
salt: 8b5fc9ae/0/0
follows: 8b5fc9aec3e6db120efec9faaed04331089b9cfe815a35da7608585d61f8e68d
seed: b0ba2d8b31d6b9fa7041d28e37f1c9a4052226fd47c724f6d04f1ea1bbaf42f1
