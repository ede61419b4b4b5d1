# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 5
hash: 7ee350719d543e8b3bc62f2271fa4bc6c6cf63b01d53f66c2536ba4a095b10a4
salt: 88ca0724/0/0
follows: 88ca072452647cc147436856718d8a95f9908581008f31e45e0a44b1b8feb5c4
seed: 3c342be5c6c2711133beb5a8d600494fa4b2781dcc79775bc9c935eaf4b8f1ab
