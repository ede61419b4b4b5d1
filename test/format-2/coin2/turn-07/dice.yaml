# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 7
hash: c5e9830a45b6ed8f99ae5c4a4a08c8007a16f9835b48acb3c908b8f66f25ba42
salt: 76e297ae/0/0
follows: 76e297ae581183308483379e9fdae398170b0ba6e33aeffe7f6e5e2fab6c10a7
seed: e3b1ed79687792a19dbf723f71e61c583a6bd7fb66a7d047f3b03133584cb758
