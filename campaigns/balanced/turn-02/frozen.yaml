# Written by coin: what this turn has fixed.
orders:
  red: b77c6717
  orange: 633a873f
next: 1dc71802
files: v3-8ca8b54f
