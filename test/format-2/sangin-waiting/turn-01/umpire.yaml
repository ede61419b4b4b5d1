moves:
  X-1: {cover: 20, sees: {Y: 8, B: 26}}
  C-1: {sees: {A: 5, B: 4, W: 14, X: 24, Y: 25}}
  W-1: {concealment: 10, sees: {A: 8, B: 10, truck: 11}}
table:
  Y-2:
    near: none
  D-2:
    near: none
