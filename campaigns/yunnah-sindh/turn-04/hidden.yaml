# Written by coin. It is secret until the campaign ends.
salt: "0b26104a953eeade2c9932c508c962d643f845f71157c71ed339f8072b8acbea"
values:
  wasp: geothermal-plant
  vindicator: starport
  catapult: palace
  awesome: palace
  sniper: starport
  po-1: palace
