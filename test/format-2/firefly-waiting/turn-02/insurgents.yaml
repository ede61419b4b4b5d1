turn: 2
found: gap
grow: {G2: 1}
move:
  G1: kalay
  G6: dam
