# Written by coin: what this turn has fixed.
orders:
  red: xfcbe565f6d8ec0e6
  orange: x746098e8d87e244b
next: xd54e57b05990359c
