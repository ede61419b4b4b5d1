# Written by coin: what this turn has fixed.
orders:
  rebels: 1074770c
  garrison: 21c5045f
fought:
  set-up of strike-1: "the attack on the Mines, checksum 5dc0ee81"
next: 8093e2c5
files: v3-e2e76d65
