turn: 4
coalition:
  coin: 9
  supply: Poor
  squads:
    1A: {at: crossroads, depleted: true}
    1B: {at: crossroads}
    1C: {at: crossroads}
    MG: {at: crossroads}
    N1: {at: camp}
    N2: {at: tangi}
    SF: {at: camp, depleted: true, rested: 1}
insurgents:
  growth: 4
  cells:
    G1: {at: kalay, value: 1}
    G2: {at: sarband, value: 2}
    G4: {at: wash, value: 2}
    G6: {at: dam, value: 2}
areas:
  tangi:
    controlled: true
