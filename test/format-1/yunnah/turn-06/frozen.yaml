# Written by coin: what this turn has fixed.
orders:
  rebels: xa53e91e042308805
  garrison: x742d20e0f610b0a7
fought:
  set-up of operation: "Search and Destroy (fight), checksum 73593dcd"
next: xca6ac54793ecf63e
