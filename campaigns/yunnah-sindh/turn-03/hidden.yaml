# Written by coin. It is secret until the campaign ends.
salt: 00b5eb2f0a3c3cf44c7c473dccab793dd4a38d30e365c74a3db653253d2d9776
values:
  wasp: mines
  vindicator: mines
  catapult: starport
  awesome: starport
  sniper: starport
