turn: 1
move: {A: town}
