# Written by coin: what this turn has fixed.
orders:
  rebels: a8074d22
  garrison: 1f2f26c7
fought:
  set-up of operation: "Search and Destroy (flee), checksum 97be9242"
next: 86cd72af
