# Written by coin: what this turn has fixed.
orders:
  red: cf416014
  orange: 769e85eb
next: cf20b149
files: v3-674e36c1
