turn: 1
sight: {A: {Z: 10, B: 4}}
