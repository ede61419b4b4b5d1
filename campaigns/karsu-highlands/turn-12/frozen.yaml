# Written by coin: what this turn has fixed.
orders:
  red: x746010657c4df4be
  orange: x2df5f5e191ddf1e0
next: x356eb3c6560ef58e
