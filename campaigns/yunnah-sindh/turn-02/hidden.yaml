# Written by coin. It is secret until the campaign ends.
salt: 0f128ab05a2b669bdd27735911b6339ba9399518326ded445bb2a041afec0465
values:
  wasp: mines
  vindicator: geothermal-plant
  catapult: starport
  awesome: starport
  sniper: starport
