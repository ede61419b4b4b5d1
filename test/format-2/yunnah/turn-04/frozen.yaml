# Written by coin: what this turn has fixed.
orders:
  rebels: ab94a4cc
  garrison: abe7122e
next: d2338ba8
files: v2-1d45b8b9
