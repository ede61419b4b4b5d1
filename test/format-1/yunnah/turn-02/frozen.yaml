# Written by coin: what this turn has fixed.
orders:
  rebels: x44c8bdd8956ca43a
  garrison: x8709eaa53e99349d
next: x0ae1250d023963bb
