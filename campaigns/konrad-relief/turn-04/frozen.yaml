# Written by coin: what this turn has fixed.
orders:
  german: 21aaa492
  soviet: dbe9a5b0
fought:
  battle in C3: "night: 1MC from D2 (9TB tank 0/110 fp 1, 1MB 450/35 fp 1, 2MB 450/35 fp 1, sturmoviks, supply 100%) against 3PZ (PR6 tank 0/71 fp 1, PG3 344/18 fp 1, supply 90%) + 6PZ (PG4 343/20 fp 0, tigers, supply 90%); levels 150/350/550/950"
next: 504f9603
files: v3-e83bc44c
