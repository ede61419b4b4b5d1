# Written by coin: what this turn has fixed.
orders:
  red: defaulted
  orange: xcb5dc7da2d453f4a
next: x1b009f1215353085
