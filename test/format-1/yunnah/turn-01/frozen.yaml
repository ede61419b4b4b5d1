# Written by coin: what this turn has fixed.
orders:
  rebels: x59ba92e8f61c06f5
  garrison: x54c1331962cbd3bd
fought:
  set-up of strike-2: "the attack on the Geothermal Plant, checksum 1f902508"
next: xf40d3d97087a0890
