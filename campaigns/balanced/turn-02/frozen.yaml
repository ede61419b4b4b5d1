# Written by coin: what this turn has fixed.
orders:
  red: xd3656215598a152f
  orange: x507e007b55c2cc8a
next: xeee7f0cd17a34c75
