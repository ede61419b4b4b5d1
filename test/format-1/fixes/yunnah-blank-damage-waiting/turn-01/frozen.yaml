# Written by coin: what this turn has fixed.
orders:
  rebels: "736e4116"
  garrison: e5a333c1
facts:
  scouting before strike-1: "none, checksum 741638a5"
  set-up of strike-1: "the attack on the Starport, checksum c4552c0e"
fought:
  set-up of strike-1: "the attack on the Starport, checksum c4552c0e"
