turn: 2
coalition:
  coin: 12
  supply: Abundant
  squads:
    1A: {at: village}
    1B: {at: camp}
    SF: {at: hills}
insurgents:
  growth: 3
  cells:
    G2: {at: town, value: 2}
areas:
  village:
    challenged: 1
