# Written by coin. It is secret until the campaign ends.
salt: 8c6d4ce918fe537414a8f2a4a3db4b0d96f625189e56821621b7db6b34464589
values:
  wasp: mines
  vindicator: mines
  catapult: geothermal-plant
  awesome: starport
  sniper: starport
  po-1: geothermal-plant
