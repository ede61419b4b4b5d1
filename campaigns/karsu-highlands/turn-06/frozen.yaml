# Written by coin: what this turn has fixed.
orders:
  red: d1209970
  orange: 457ea962
next: e51d26f8
files: v3-d34e3688
