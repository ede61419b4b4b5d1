turn: 4
activations:
  Z:
    - {spot: A}
    - aim
    - tempo
  X:
    - {spot: Z}
    - tempo
  "Y":
    - {area-fire: forward}
    - {spot: Z}
    - hold
  W:
    - {move: forward}
    - aim
word: 54835-735f3-f0b11-4211c-fec86-d8c61
