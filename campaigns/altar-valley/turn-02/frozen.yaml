# Written by coin: what this turn has fixed.
orders:
  red: x4d73c185ebf899c0
  orange: xf63a5058d635f472
next: xf59732998ded234d
