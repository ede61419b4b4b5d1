# Written by coin: what this turn has fixed.
orders:
  red: x251e0a3eb7184c18
  orange: x4679220e83629814
next: x6da2a53aadd7f826
