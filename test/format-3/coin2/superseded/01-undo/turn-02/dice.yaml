# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 2
hash: dfd368a3682fa57ae7b80296e3472e2197dc48e936d17e4385999001b3378994
salt: b0af2f04/0/0
follows: b0af2f0492b334099972cc7c6ef6a3421326b4ec9db34b0e953f30b99783adbe
