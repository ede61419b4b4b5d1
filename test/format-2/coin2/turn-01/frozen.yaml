# Written by coin: what this turn has fixed.
orders:
  red: 383b132f
  orange: 581e9a1b
fought:
  battle red-3: "assault in baghlan, 1A 10 SP, 1B 10 SP, T1 12 SP against 2 L1"
corrections: [a mistyped result]
next: a6faa1a8
files: v2-924b9bf6
