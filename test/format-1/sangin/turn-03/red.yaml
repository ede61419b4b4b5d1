turn: 3
activations:
  W:
    - move: {to: the alley behind the stalls, ap: 3, run: yes}
  X: [{spot: B}, {shoot: {at: B, with: rpg-airburst}}]
  Y: [recover, recover]
  Z:
    - move: the back of the compound
