turn: 4
orders:
  3PZ: {move: C3, reserve: PG394}
  6PZ: {reserve: [PR11, PG114], attach: tigers, retreat: B2}
  96ID: {reserve: GR284}
