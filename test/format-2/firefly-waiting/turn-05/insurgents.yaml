turn: 5
hold: [G4, G3, G3, G1, G1, G6]
grow:
  G3: 1
word: 1d6f6-1e17e-1dd05-263c0-abae9-6cb79
