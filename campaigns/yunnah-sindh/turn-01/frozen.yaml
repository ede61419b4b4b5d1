# Written by coin: what this turn has fixed.
orders:
  rebels: d928acec
  garrison: 45c9ce92
fought:
  set-up of strike-2: "the attack on the Geothermal Plant, checksum 1f902508"
next: 0e68c311
files: v3-cb756e24
