# Written by coin: what this turn has fixed.
orders:
  red: 6146922d
  orange: b8d8f929
corrections: [a mistyped result]
next: f87dcae9
files: v2-a0c7bbe2
