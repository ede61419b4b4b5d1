turn: 1
orders:
  3PZ: {move: B1, reserve: PG394, attach: [tigers, stukas]}
  6PZ: {night-attack: B2, reserve: PG114, attach: werfer}
  96ID: {reserve: GR284}
  BUD: {reserve: PEST}
