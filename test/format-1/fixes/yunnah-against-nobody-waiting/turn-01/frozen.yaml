# Written by coin: what this turn has fixed.
orders:
  rebels: 564a11db
  garrison: e5a333c1
facts:
  scouting before strike-1: "none, checksum 741638a5"
  set-up of strike-1: "the attack on the Starport, checksum c4552c0e"
  choice of strike-2: "the attack on the Garrison, checksum 53ef0a58"
  scouting before strike-2: "none, checksum 741638a5"
  set-up of strike-2: "the attack on the Garrison (defend), checksum a1eb59f8"
fought:
  set-up of strike-1: "the attack on the Starport, checksum c4552c0e"
