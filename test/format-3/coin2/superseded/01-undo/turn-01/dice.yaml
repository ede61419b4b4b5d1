# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 1
hash: b0af2f0492b334099972cc7c6ef6a3421326b4ec9db34b0e953f30b99783adbe
salt: start/0/0
seed: c2216729da5919ef6e1a413f06cfe415868c952bd7e8520de45b54c51ce0a072
