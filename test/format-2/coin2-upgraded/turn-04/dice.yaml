# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 4
hash: e32919375e2df21b30881af4fbee1c1ece57d66ab41eadb56b5796de3fefd341
salt: 7131de56/0/0
follows: 7131de56c3cbcd0a23b026fe04fef0b13d1658903072f1784442e97dd9c1e94a
seed: 7d543a917b8e6e473521110ff2d3c8ecb811aea7560c48315c69b43f06737f51
