turn: 2
orders:
  3PZ: {move: C1, attach: stukas}
  96ID: {move: B1, reserve: GR284}
  6PZ: {move: B2, reserve: PG4, attach: [tigers, werfer]}
