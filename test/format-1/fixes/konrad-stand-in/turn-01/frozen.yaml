# Written by coin: what this turn has fixed.
orders:
  german: 23ce2fb5
  soviet: 34ec9035
fought:
  battle in B: "day: GA from A (G1 500/0 fp 0, G2 500/0 fp 0, supply 0%) against SA (S1 500/0 fp 0, supply 100%); levels 450/650/850/1250"
next: 0eba0bac
