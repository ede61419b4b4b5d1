# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 3
hash: 9cfe212328583ac04d85c49f0e72eaf19f2fddd78a27d0c43d486be57a06d1fb
salt: 9c04779e/0/0
follows: 9c04779edb313a8af08f0952c8c918db390060f95929b03cd60e6500bfc0169e
seed: bfcedb1344aa8bf5b8fb9fcca593d5eefa681b3c10b9958480dd3fb1fc30c5b0
