# Written by coin: what this turn has fixed.
orders:
  red: x169b522e3968d39f
  orange: x021e36f12a65ec46
next: x1ce539c75bafec5f
