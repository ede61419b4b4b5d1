turn: 3
coalition:
  coin: 6
  supply: Abundant
  squads:
    A: {at: hill}
insurgents:
  growth: 0
  cells:
    G1: {at: town, value: 1}
areas: {}
