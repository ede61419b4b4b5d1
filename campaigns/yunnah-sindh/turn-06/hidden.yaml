# Written by coin. It is secret until the campaign ends.
salt: d14a92896e3e26976c719847c9b9b815067a1ec5069ecc0cd8df7aae482dec48
values:
  wasp: mines
  vindicator: mines
  catapult: geothermal-plant
  awesome: starport
  sniper: starport
  po-1: geothermal-plant
