# Written by coin: what this turn has fixed.
orders:
  german: 80c0c5fd
  soviet: e082da05
fought:
  battle in B1: "day: 3PZ from A1 (PR6 tank 0/90 fp 0, PG3 420/20 fp 0, tigers, stukas, supply 100%) against 80GD (217R 500/0 fp 0, 230R 440/0 fp 0, at-guns, supply 100%); levels 50/250/450/850"
  battle in B2: "night: 6PZ from A2 (PR11 tank 0/80 fp 0, PG4 400/20 fp 0, werfer, supply 100%) against 34GD (103R 500/0 fp 0, katyushas, supply 100%); levels 200/400/600/1000"
next: 4b477071
files: v3-39eb0cda
