# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 6
hash: 76e297ae581183308483379e9fdae398170b0ba6e33aeffe7f6e5e2fab6c10a7
salt: 7ee35071/0/0
follows: 7ee350719d543e8b3bc62f2271fa4bc6c6cf63b01d53f66c2536ba4a095b10a4
seed: 9e26cc63a441bfc94028603e01a7bc2eb85f191bb1b1e61aea3292e15b14d779
