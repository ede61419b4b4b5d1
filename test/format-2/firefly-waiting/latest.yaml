turn: 5
coalition:
  coin: 17
  supply: Poor
  squads:
    1A: {at: tangi, depleted: true}
    1B: {at: sarband}
    1C: {at: sarband}
    MG: {at: crossroads}
    N1: {at: tangi}
    N2: {at: tangi, depleted: true}
    SF: {at: camp, depleted: true}
insurgents:
  growth: 3
  cells:
    G1: {at: kalay, value: 3}
    G2: {at: dam, value: 1}
    G3: {at: ridge, value: 1}
    G4: {at: tangi, value: 2}
    G6: {at: dam, value: 2}
areas:
  tangi:
    controlled: true
    challenged: 1
  sarband:
    challenged: 1
