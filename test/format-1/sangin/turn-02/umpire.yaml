moves:
  C-3: {sees: {A: 1, B: 4, W: 8, Z: 22, truck: 4}}
