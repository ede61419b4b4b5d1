# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 1
hash: 33aa165fff15459d71fe4d4f70f06de99c5970b6282a040e205c714db9b23fb9
salt: start/0/0
seed: d6a23e3f34a987f39b2e0058c5523cc9ac4c9f89e40ea8d92ec6a89d082a3f7a
