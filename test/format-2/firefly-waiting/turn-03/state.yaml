turn: 3
coalition:
  coin: 16
  supply: Poor
  squads:
    1A: {at: crossroads}
    1B: {at: crossroads}
    1C: {at: orchards}
    MG: {at: crossroads}
    N1: {at: camp, depleted: true}
    N2: {at: tangi}
    SF: {at: orchards, depleted: true}
insurgents:
  growth: 2
  cells:
    G1: {at: kalay, value: 1}
    G2: {at: sarband, value: 3}
    G4: {at: sarband, value: 1}
    G6: {at: dam, value: 1}
areas:
  tangi:
    controlled: true
