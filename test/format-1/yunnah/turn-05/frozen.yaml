# Written by coin: what this turn has fixed.
orders:
  rebels: xd7b29886725c43a7
  garrison: xdbd78352884a47db
fought:
  set-up of strike-1: "the attack on the Garrison (defend), checksum 4b3e5601"
next: x91eaf40889143473
