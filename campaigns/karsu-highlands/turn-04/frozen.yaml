# Written by coin: what this turn has fixed.
orders:
  red: x9f552ec7e00982cc
  orange: x6a779294e871b206
next: x20ac3cb483eb2af2
