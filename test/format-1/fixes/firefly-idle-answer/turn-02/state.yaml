turn: 2
coalition:
  coin: 4
  supply: Abundant
  squads:
    A: {at: hill}
insurgents:
  growth: 0
  cells: {}
areas:
  town:
    controlled: true
