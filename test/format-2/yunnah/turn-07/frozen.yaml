# Written by coin: what this turn has fixed.
orders:
  rebels: e4fd8bee
  garrison: ea0d04de
next: 040bffd6
files: v2-3c36be35
