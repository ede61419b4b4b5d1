# Written by coin: what this turn has fixed.
orders:
  red: 4b47ef99
  orange: 34ec9035
fought:
  battle red-1: "assault in vale, A 10 SP against 2 L1"
next: eab1b419
