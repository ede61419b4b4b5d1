# Written by coin: what this turn has fixed.
orders:
  red: xd1700a7052d48e10
  orange: x1cbf5d8b744c6918
next: x8347f1e50fc917b9
