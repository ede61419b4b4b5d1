# Written by coin: what this turn has fixed.
orders:
  red: x94333a1570d8cc40
  orange: xd83399f14a4026c6
next: x2d8375416122171c
