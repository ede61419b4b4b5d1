turn: 3
activations:
  B:
    - {spot: W}
    - {shoot: W}
live: true
