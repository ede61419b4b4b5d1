# Written by coin: what this turn has fixed.
orders:
  german: 2d7972a5
  soviet: 0e15af06
facts:
  movement by day: 2ID A2-B2
  hexes in B2: checksum 3063
