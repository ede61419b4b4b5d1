# Written by coin. It is secret until the campaign ends.
salt: 2a2f4807e7a33992cd7ffb2c83c75e3aeba2529b344d13e34077168f75325909
values:
  wasp: mines
  vindicator: geothermal-plant
  catapult: starport
  awesome: starport
  sniper: starport
