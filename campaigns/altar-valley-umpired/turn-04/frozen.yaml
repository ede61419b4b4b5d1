# Written by coin: what this turn has fixed.
orders:
  red: 08064a3d
  orange: e68559b7
fought:
  battle orange-3: "ambush-convoy in nahrin, T2 10 SP, C1 against 2 L1R"
  battle orange-4: "offensive in nahrin, 1C 9 SP, 2A 9 SP, T2 8 SP against 1 L1, 2 L1R"
next: ed2b2cec
files: v3-f915c76d
