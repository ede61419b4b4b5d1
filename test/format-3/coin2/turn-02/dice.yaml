# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 2
hash: 9dc6c9c1250c35c38595f1d1d01d059904c0a83f5480f7e3183b9b0be65050ab
salt: 250727f4/1/0
follows: 250727f4983f8be5af70e3941cf77e17c8de43be3674106bb9dbc52e23c01f15
seed: 920084cb3b95cd769ac75bdbc94c0370758860ec87c24a76a69d5674979c835b
