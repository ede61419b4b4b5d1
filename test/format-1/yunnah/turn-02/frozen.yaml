# Written by coin: what this turn has fixed.
orders:
  rebels: 4531ea24
  garrison: d0afec24
next: a80ec6cf
