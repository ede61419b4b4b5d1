# Written by coin: what this turn has fixed.
orders:
  rebels: e82774b7
  garrison: 8214f88c
fought:
  set-up of strike-1: "the attack on the Garrison (defend), checksum 4b3e5601"
next: b09ddd33
files: v3-42adbe6a
