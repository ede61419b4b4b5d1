turn: 1
grow: {G1: 1, G5: 1}
move:
  G3: crossroads
  G4: sarband
