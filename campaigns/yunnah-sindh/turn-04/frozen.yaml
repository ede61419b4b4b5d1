# Written by coin: what this turn has fixed.
orders:
  rebels: ab94a4cc
  garrison: abe7122e
next: d2338ba8
files: v3-82f472e4
