# Written by coin: what this turn has fixed.
orders:
  coalition: 34ea519e
  insurgents: 34ea519e
next: f752e598
