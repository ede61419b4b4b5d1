# Written by coin: what this turn has fixed.
orders:
  rebels: ed47cd60
  garrison: e5a333c1
facts:
  scouting before strike-1: "reports sent, checksum d4fc053c"
  choice of strike-1: "the attack on the Starport, checksum aa7ba798"
  set-up of strike-1: "the attack on the Starport, checksum 4d0d8f80"
