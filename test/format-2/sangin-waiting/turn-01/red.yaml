turn: 1
activations:
  W:
    - move: {to: the market stalls, ap: 2}
  X:
    - move: {to: the orchard wall, ap: 2}
    - spot: D
  Y: [{spot: B}, {shoot: B}]
  Z: [{spot: A}, {shoot: A}, {shoot: A}]
