# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 2
hash: 3040fbca4f9d7ee794c863b60fe560f0ae405d510d07406de1e8b1ceff4c5c78
salt: 635a6d42/0/0
follows: 635a6d425fbbf2ce60d6149908d85a1d735217f2f56a94d1b2576f8ded3d50bf
seed: a87c8cb3a27004cb987d5b8267f27feee2d7251f3b6584275f86cc343777a68d
