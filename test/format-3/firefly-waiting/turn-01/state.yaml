# Where things stand at the start. Supply is at its best, and no squad is depleted.
turn: 1
coalition:
  coin: 6
  # A squad that has no line here starts at the base.
  squads:
    SF: {at: hills}
insurgents:
  growth: 2
  # Cells are G1, G2 and so on. One with no value has that of a new cell.
  cells:
    G1: {at: village}
    G2: {at: town, value: 2}
# To give the coalition a settlement from the start, add a line such as "areas: {village: {controlled: true}}".
