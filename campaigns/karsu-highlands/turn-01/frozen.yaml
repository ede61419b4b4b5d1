# Written by coin: what this turn has fixed.
orders:
  red: 9794a80a
  orange: "66410219"
next: 7f67905f
files: v3-1d240145
