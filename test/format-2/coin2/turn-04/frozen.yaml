# Written by coin: what this turn has fixed.
orders:
  red: 477ce143
  orange: f4b50127
corrections: [a mistyped result]
next: 2f8d5465
files: v2-150c0155
