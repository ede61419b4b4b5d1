# Written by coin: what this turn has fixed.
orders:
  german: f644a99c
  soviet: b709a141
fought:
  battle in B1: "day: 1PZ from A1 (PR1 tank 0/90 fp 0, PG1 400/0 fp 0, supply 100%) against 5RD (51R 500/0 fp 0, 52R 500/0 fp 0, supply 100%); levels 50/250/450/850"
next: 95a39c82
files: v3-26b599a3
