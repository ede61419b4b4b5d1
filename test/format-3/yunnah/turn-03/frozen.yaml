# Written by coin: what this turn has fixed.
orders:
  rebels: 744d0c07
  garrison: "487e7594"
next: 0aefb262
files: v3-f3934fec
