# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 8
hash: 4d51e4d4a7507ef542ce05aa5f10cf3e4280b7720272acfac48c88ddbeb265cb
salt: c5e9830a/0/0
follows: c5e9830a45b6ed8f99ae5c4a4a08c8007a16f9835b48acb3c908b8f66f25ba42
