turn: 2
move:
  1A: [town]
