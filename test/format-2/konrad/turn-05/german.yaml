turn: 5
orders:
  BUD:
    retreat: [A2, A3]
    attach: [stukas]
    reserve: [PEST, BUDA]
  6PZ:
    reserve: [PG4, PG114]
  96ID:
    reserve: [GR283]
    retreat: [C1, C3, E2, A1, A3, B1, B2]
    move: [C2]
  3PZ:
    retreat: [C3, E2]
    move: [B2, B3]
hold: [6PZ, BUD, 6PZ]
word: 91c3d-69123-92e1b-cf66b-131bc-8d6fa
