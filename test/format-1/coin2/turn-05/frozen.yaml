# Written by coin: what this turn has fixed.
orders:
  red: x64a014b5ddb08196
  orange: xc3c47c8f40faefdb
next: xd7c62828d8a13fb1
