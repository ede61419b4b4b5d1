# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 3
hash: 7c251e17225b6db83dc5fb928194821f4574a2ded57b570cbd0a836df9d15f44
salt: acac232a/0/0
follows: acac232a54b8e517294b1e023d5eeb3197171fb839a9b1a23b5197fb78568731
seed: ae9494ba0cd99c51c436e166288499dd2e533ac6a802f56798d986ddb341d0ba
