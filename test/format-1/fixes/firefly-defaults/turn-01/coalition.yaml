turn: 1
move: {A: town, B: mill}
