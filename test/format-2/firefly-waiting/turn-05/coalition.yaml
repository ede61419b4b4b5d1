turn: 5
protection: 1
assets:
  gap: [gunship, medic]
hold: [1C, MG, MG]
move:
  N2: [sarband]
word: 64c4a-424bd-b01bf-cdd90-2c38f-976a2
