turn: 4
found: pass
grow: {G1: 2}
move:
  G3: ridge
  G4: tangi
