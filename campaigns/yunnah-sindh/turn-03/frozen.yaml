# Written by coin: what this turn has fixed.
orders:
  rebels: 6471f763
  garrison: f12b2301
fought:
  set-up of strike-1: "the Insurrection, checksum 479a968d"
next: 8184eb7d
files: v3-de5a53e7
