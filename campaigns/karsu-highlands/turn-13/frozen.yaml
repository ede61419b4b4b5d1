# Written by coin: what this turn has fixed.
orders:
  red: x7b652b53ce1c8d40
  orange: xc3938bacb1930662
next: xca73598bfc5e75f0
