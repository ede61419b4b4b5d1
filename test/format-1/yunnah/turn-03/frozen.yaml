# Written by coin: what this turn has fixed.
orders:
  rebels: xf66bc7cfd9d6ba92
  garrison: x95427ef2cb132c09
fought:
  set-up of strike-1: "the Insurrection, checksum 479a968d"
next: x3d0844aeed578816
