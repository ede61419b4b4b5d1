# Written by coin: what this turn has fixed.
orders:
  rebels: "34e15742"
  garrison: 38e5717a
fought:
  set-up of operation: "Search and Destroy (fight), checksum 73593dcd"
next: 5d1c550d
files: v3-ca861157
