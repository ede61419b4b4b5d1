turn: 2
activations:
  W:
    - {spot: B}
    - aim
    - {shoot: B}
  X:
    - {spot: B}
    - {shoot: B}
    - {shoot: B}
  "Y":
    - {spot: D}
    - {shoot: D}
  Z:
    - {spot: B}
    - aim
    - {shoot: B}
