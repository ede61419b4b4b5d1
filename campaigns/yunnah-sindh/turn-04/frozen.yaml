# Written by coin: what this turn has fixed.
orders:
  rebels: ab94a4cc
  garrison: abe7122e
next: 9376991a
