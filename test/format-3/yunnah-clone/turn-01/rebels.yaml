turn: 1
informant: [mines]
attack:
  target: mines
  night: true
word: hills
