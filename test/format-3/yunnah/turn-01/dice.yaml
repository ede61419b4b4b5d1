# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 1
hash: 8b5fc9aec3e6db120efec9faaed04331089b9cfe815a35da7608585d61f8e68d
salt: start/0/0
seed: 422f0fe1cffdb2a23b48fbf9d088dc025d1feec6f31cdc8f7c3002f56e34f3b3
