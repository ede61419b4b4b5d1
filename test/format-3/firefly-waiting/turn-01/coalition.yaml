turn: 1
move:
  1A: [village]
