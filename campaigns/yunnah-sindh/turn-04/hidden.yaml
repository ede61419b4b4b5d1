# Written by coin. It is secret until the campaign ends.
salt: f36d0774e9e07da6950305e4a8fdf83de94cbec3f5f5907a78e79efe346bf263
values:
  wasp: geothermal-plant
  vindicator: starport
  catapult: palace
  awesome: palace
  sniper: starport
  po-1: palace
