# Written by coin: what this turn has fixed.
orders:
  rebels: 564a11db
  garrison: 5918158f
fought:
  set-up of strike-1: "the attack on the Starport, checksum c4552c0e"
next: 93cfa227
