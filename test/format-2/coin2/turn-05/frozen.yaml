# Written by coin: what this turn has fixed.
orders:
  red: bf026e98
  orange: 81df34be
corrections: [a mistyped result]
next: 6bfeabe3
files: v2-1a006607
