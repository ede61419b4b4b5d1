# Written by coin. It is secret until the campaign ends.
salt: 9840e89d80d0dda270e78a106dbf0bf5ffbbe108262539fa4a6dc1ba7b6e8f83
values:
  wasp: mines
  vindicator: geothermal-plant
  catapult: starport
  awesome: starport
  sniper: starport
