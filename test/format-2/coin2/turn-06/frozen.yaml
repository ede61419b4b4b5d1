# Written by coin: what this turn has fixed.
orders:
  red: 6a4ff541
  orange: 8787dcab
corrections: [a mistyped result]
next: 4962edb0
files: v2-1064545d
