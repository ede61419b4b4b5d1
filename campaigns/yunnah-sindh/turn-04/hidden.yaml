# Written by coin. It is secret until the campaign ends.
salt: 96fedae3f30a8e65572ebc82d56a0c3cbdf1d7bb6b045dace273b85d20909fcb
values:
  wasp: geothermal-plant
  vindicator: starport
  catapult: palace
  awesome: palace
  sniper: starport
  po-1: palace
