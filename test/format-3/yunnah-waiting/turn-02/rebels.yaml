turn: 2
attack:
  target: garrison
