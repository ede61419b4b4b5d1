# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 1
hash: 635a6d425fbbf2ce60d6149908d85a1d735217f2f56a94d1b2576f8ded3d50bf
salt: start/0/0
seed: d7ede7df930db9f6c15b0d38382a8a72ca6a3fdffa4e2fe7302ff5e6b0c79336
