# Written by coin. It is secret until the campaign ends.
salt: 51aa7eeb81a1c14775dd092db13344f49465a7b06922419d816b7e2036d1c7b4
values:
  wasp: mines
  vindicator: mines
  catapult: starport
  awesome: starport
  sniper: starport
