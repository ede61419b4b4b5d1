# Written by coin: what this turn has fixed.
orders:
  red: 8b6ef944
  orange: f0ba63fd
next: dba46f19
files: v3-578beca3
