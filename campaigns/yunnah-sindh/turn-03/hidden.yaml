# Written by coin. It is secret until the campaign ends.
salt: 308184c32b4bf8d6998b9a514e424aef381b86341bf60b0527a124815c2b5838
values:
  wasp: mines
  vindicator: mines
  catapult: starport
  awesome: starport
  sniper: starport
