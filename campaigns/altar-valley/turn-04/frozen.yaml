# Written by coin: what this turn has fixed.
orders:
  red: xa10cab1cc5f4266c
  orange: xcd57c72150a4831d
next: x8b06c8927579e02a
