# Written by coin: what this turn has fixed.
orders:
  rebels: "3579e422"
  garrison: cc9a759f
facts:
  the initiative at the start: "3"
  scouting before strike-1: "none, checksum 741638a5"
  opposition to strike-1: a battle
  set-up of strike-1: "the attack on the Garrison (defend), checksum ee9ab7a8"
