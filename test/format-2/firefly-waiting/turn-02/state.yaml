turn: 2
coalition:
  coin: 12
  supply: Abundant
  squads:
    1A: {at: tangi}
    1B: {at: tangi}
    1C: {at: orchards}
    MG: {at: tangi}
    N1: {at: tangi, depleted: true}
    N2: {at: camp}
    SF: {at: orchards}
insurgents:
  growth: 3
  cells:
    G1: {at: crossroads, value: 1}
    G2: {at: sarband, value: 2}
    G3: {at: crossroads, value: 1}
    G4: {at: sarband, value: 1}
    G5: {at: pass, value: 2}
areas:
  tangi:
    challenged: 1
