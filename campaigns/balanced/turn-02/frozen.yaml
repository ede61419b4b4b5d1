# Written by coin: what this turn has fixed.
orders:
  red: b77c6717
  orange: 633a873f
next: 1dc71802
files: v2-22713ed3
