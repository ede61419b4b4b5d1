# Written by coin: what this turn has fixed.
orders:
  red: xdbcb1a2dba9d0d28
  orange: x89927e3b557f7f1e
next: xd5510f75eef10299
