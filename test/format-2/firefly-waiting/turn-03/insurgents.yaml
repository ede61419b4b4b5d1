turn: 3
grow: {G4: 1, G6: 1}
move:
  G4: wash
