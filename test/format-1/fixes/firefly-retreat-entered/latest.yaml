turn: 2
coalition:
  coin: 3
  supply: Abundant
  squads:
    A: {at: hill}
insurgents:
  growth: 0
  cells:
    G1: {at: town, value: 1}
areas: {}
