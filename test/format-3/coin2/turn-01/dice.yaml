# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 1
hash: 250727f4983f8be5af70e3941cf77e17c8de43be3674106bb9dbc52e23c01f15
salt: start/1/1
replaced:
  - {hash: b0af2f0492b334099972cc7c6ef6a3421326b4ec9db34b0e953f30b99783adbe, reason: The wrong message was taken}
seed: 54f3091e9bf18d4ab8eec0aa90b9e69cf75e9a960419f57e14a883c1fbeac81f
