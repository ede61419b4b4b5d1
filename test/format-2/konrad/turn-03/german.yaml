turn: 3
orders:
  3PZ: {move: B2, reserve: all}
  6PZ: {move: C3, reserve: PG4, attach: [tigers, stukas], retreat: B2}
  96ID: {move: C1, attach: werfer}
