# Written by coin: what this turn has fixed.
orders:
  red: xdb561621876dfe57
  orange: x210338bc21b44fe1
next: x1526ba65efd24084
