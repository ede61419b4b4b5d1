# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 3
hash: d546788d345b36237a3b67ccb2d0cd4815e068e7a66985c418963610a1b0d5c3
salt: 9dc6c9c1/1/0
follows: 9dc6c9c1250c35c38595f1d1d01d059904c0a83f5480f7e3183b9b0be65050ab
