# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 3
hash: 7131de56c3cbcd0a23b026fe04fef0b13d1658903072f1784442e97dd9c1e94a
salt: 3040fbca/0/0
follows: 3040fbca4f9d7ee794c863b60fe560f0ae405d510d07406de1e8b1ceff4c5c78
seed: dbaa6f1b26f9f9bfcbe3f1bf8db6d11534e9298db07d2dc58dc34311b1ba4ac4
