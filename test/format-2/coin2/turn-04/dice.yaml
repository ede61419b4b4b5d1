# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 4
hash: 88ca072452647cc147436856718d8a95f9908581008f31e45e0a44b1b8feb5c4
salt: 7c251e17/0/0
follows: 7c251e17225b6db83dc5fb928194821f4574a2ded57b570cbd0a836df9d15f44
seed: 2406b0a27f8b2bf07c030e2a424e808a23686776f14f6a4a65cd0cefeeca44f5
