# Written by coin. It is secret until the campaign ends.
salt: 567b641d59518a1dc720cacd8510d0961c985bccacbc8e6cdeff8128a3d62b57
values:
  wasp: mines
  vindicator: mines
  catapult: geothermal-plant
  awesome: starport
  sniper: starport
