# Written by coin: what this turn has fixed.
orders:
  rebels: ab94a4cc
  garrison: abe7122e
next: f5ba3f70
files: v3-d9390923
