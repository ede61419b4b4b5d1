# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 2
hash: acac232a54b8e517294b1e023d5eeb3197171fb839a9b1a23b5197fb78568731
salt: 33aa165f/0/0
follows: 33aa165fff15459d71fe4d4f70f06de99c5970b6282a040e205c714db9b23fb9
seed: 2514b1f3bb593317475807c8b0787799499dd03e1a4a8fc82efebf692777c96b
