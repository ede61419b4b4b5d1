# Written by coin: what this turn has fixed.
orders:
  red: x4cbbe4fe5ed4e7b7
  orange: x88265b9351cfd412
next: xb7e8e17078feb658
