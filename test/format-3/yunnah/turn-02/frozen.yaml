# Written by coin: what this turn has fixed.
orders:
  rebels: af9abb46
  garrison: 4c7c3d49
next: a18a77bf
files: v3-fed420a8
