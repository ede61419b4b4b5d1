# Written by coin: what this turn has fixed.
orders:
  red: cf416014
  orange: 769e85eb
next: 8b78829f
files: v2-15cd5178
