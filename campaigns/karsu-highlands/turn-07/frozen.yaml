# Written by coin: what this turn has fixed.
orders:
  red: x6a695cd7fde6b669
  orange: x95ac975fe251633e
next: x90f714db39cfa4f4
