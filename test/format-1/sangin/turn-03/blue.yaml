turn: 3
activations:
  B: [{spot: W}, {shoot: W}]
  C:
    - move: {to: behind the truck, ap: 2, with: A}
  D: [{spot: W}, {shoot: W}, {shoot: W}]
