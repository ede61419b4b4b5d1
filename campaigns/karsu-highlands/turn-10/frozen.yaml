# Written by coin: what this turn has fixed.
orders:
  red: x1dda48352f6eac20
  orange: x270d5467aa287816
next: x9e96a3c37b752a1a
