# Written by coin: what this turn has fixed.
orders:
  red: f66dc5c1
  orange: "02760854"
fought:
  battle red-3: "assault in baghlan, 1A 10 SP, 1B 10 SP, T1 12 SP against 4 L1"
next: 604ceb2d
files: v3-58e47e7d
