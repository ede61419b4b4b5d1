# Written by coin: what this turn has fixed.
orders:
  german: c79563a2
  soviet: a0ec5a1a
fought:
  battle in B2: "day: 6PZ from A2 (PR11 tank 0/69 fp 1, PG114 380/0 fp 0, tigers, werfer, supply 100%) against 34GD (103R 380/0 fp 1, 105R 500/0 fp 0, at-guns, sturmoviks, supply 100%); levels 50/250/450/850"
  battle in C1: "day: 3PZ from B1 (PR6 tank 0/79 fp 1, PG3 365/18 fp 1, PG394 400/0 fp 0, stukas, supply 100%) against 41GD (124R 480/15 fp 0, supply 100%); levels 450/650/850/1250"
next: fa2fa646
files: v3-b7dfbb3a
