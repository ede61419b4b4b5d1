# Written by coin: what this turn has fixed.
orders:
  red: fb4c4806
  orange: "06219166"
fought:
  battle red-3: "assault in valley, 1A 10 SP, 1B 10 SP against 1 L1"
next: 25d46a61
files: v3-d302d234
