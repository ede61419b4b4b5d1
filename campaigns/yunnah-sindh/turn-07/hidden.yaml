# Written by coin. It is secret until the campaign ends.
salt: 5b976331ae9b6d6db091f60d846576f89ee628cb6a3e2e9b1aa1b81b9b13c20b
values:
  wasp: mines
  vindicator: mines
  catapult: geothermal-plant
  awesome: starport
  sniper: starport
