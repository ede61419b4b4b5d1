# Written by coin. It is secret until the campaign ends.
salt: fa4b420eaaec8aa484b911a39c436a15d0dce88b593ece81fcc2b263ba580ec9
values:
  wasp: mines
  vindicator: mines
  catapult: geothermal-plant
  awesome: starport
  sniper: starport
  po-1: geothermal-plant
