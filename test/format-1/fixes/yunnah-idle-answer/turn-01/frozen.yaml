# Written by coin: what this turn has fixed.
orders:
  rebels: 564a11db
  garrison: e5a333c1
fought:
  set-up of strike-1: "the attack on the Starport, checksum c4552c0e"
next: ab6d516a
