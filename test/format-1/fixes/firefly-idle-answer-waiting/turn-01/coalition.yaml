turn: 1
move: {A: hill}
