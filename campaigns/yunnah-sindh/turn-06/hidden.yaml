# Written by coin. It is secret until the campaign ends.
salt: c02d1e0216c7468e48e35c149f5f3019ffcf472bd0ab5aeab6fb990a16ade7d0
values:
  wasp: mines
  vindicator: mines
  catapult: geothermal-plant
  awesome: starport
  sniper: starport
  po-1: geothermal-plant
