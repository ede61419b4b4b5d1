# Written by coin: what this turn has fixed.
orders:
  red: 08064a3d
  orange: e68559b7
fought:
  battle orange-3: "ambush-convoy in nahrin, T2 12 SP, C1 against 2 L1R"
  battle orange-4: "offensive in nahrin, 1C 8 SP, 2A 9 SP, T2 9 SP against 1 L1, 1 L1R"
next: 5d8cb282
files: v2-cbafc3f8
