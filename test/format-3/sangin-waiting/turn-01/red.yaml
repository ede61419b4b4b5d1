turn: 1
activations:
  "Y":
    - {move: the wall}
live: true
