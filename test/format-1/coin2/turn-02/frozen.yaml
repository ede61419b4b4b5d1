# Written by coin: what this turn has fixed.
orders:
  red: xffb3d4982f79db8f
  orange: xa57a7e189f2ff6d2
next: x3d0f416e9641394a
