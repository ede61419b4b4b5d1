# Written by coin: what this turn has fixed.
orders:
  red: xba53805ec96084e6
  orange: x4fb6d4d28c335d1f
next: x1f92dc324f5c1355
