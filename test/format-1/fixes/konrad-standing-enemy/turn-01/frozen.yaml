# Written by coin: what this turn has fixed.
orders:
  german: 34ec9035
  soviet: 34ec9035
next: d764548f
