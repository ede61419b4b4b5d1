# Written by coin: what this turn has fixed.
orders:
  red: xfc3ae7700e1ee4c1
  orange: x935403a3a1ecefec
next: xd93b6197dd22101e
