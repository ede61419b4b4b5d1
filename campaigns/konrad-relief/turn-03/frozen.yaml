# Written by coin: what this turn has fixed.
orders:
  german: c73a2fc1
  soviet: 58f0ec7c
fought:
  battle in C1: "day: 96ID from B1 (GR283 500/0 fp 0, GR284 419/0 fp 0, werfer, supply 100%) against 41GD (122R 419/0 fp 0, supply 100%); levels 200/400/600/1000"
  battle in C3: "day: 6PZ from B2 (PR11 tank 0/64 fp 2, PG114 335/0 fp 1, tigers, stukas, supply 100%) against 34GD (105R 370/0 fp 1, at-guns, supply 100%); levels 200/400/600/1000"
next: ead05eca
files: v3-3a04ec94
