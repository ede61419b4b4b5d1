# Written by coin: what this turn has fixed.
orders:
  red: ac20388a
  orange: 1e760aac
corrections: [a mistyped result]
next: 97d3f7af
files: v2-7e6aa4b3
