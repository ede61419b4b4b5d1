# Written by coin. It is secret until the campaign ends.
salt: f84294288889764cb5ad2a34d1a6872f2c0eb15bab4017a3a8987ef4ac70b690
values:
  wasp: mines
  vindicator: mines
  catapult: geothermal-plant
  awesome: starport
  sniper: starport
  po-1: geothermal-plant
