# Written by coin. It is secret until the campaign ends.
salt: 499a4feeb596286603c63aaf00ba3c19aef70b4089f14a0df84baf0ffde944fb
values:
  wasp: mines
  vindicator: mines
  catapult: geothermal-plant
  awesome: starport
  sniper: starport
  po-1: geothermal-plant
