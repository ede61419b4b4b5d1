# Written by coin: what this turn has fixed.
orders:
  red: xe173e074a568278a
  orange: x46c98f6e1536b71e
next: x4aab5124b79ec0b0
