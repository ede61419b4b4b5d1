# Written by coin. It is secret until the campaign ends.
salt: 90b05baaef7509a0790b59f63a607934f9f5b2e9fa5bf62d4da1d1a3a31ed3de
values:
  wasp: mines
  vindicator: mines
  catapult: geothermal-plant
  awesome: starport
  sniper: starport
