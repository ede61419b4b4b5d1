# Written by coin: what this turn has fixed.
orders:
  red: x63e01d3ce0d572d8
  orange: xfd90766b5545da53
next: x8ceac268d136d3f7
