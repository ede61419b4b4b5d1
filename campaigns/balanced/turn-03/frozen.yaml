# Written by coin: what this turn has fixed.
orders:
  red: x095f1415ba953323
  orange: x0dc2d0582a52c650
next: x77a5cc1e66090673
