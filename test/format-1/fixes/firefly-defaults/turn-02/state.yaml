turn: 2
coalition:
  coin: 4
  supply: Abundant
  squads:
    A: {at: base}
    B: {at: mill}
insurgents:
  growth: 0
  cells:
    G1: {at: town, value: 3}
    G2: {at: hill, value: 1}
areas:
  mill:
    controlled: true
