# Written by coin: what this turn has fixed.
orders:
  red: "37510225"
  orange: 308b13b1
next: 608708d9
files: v3-4af2feae
