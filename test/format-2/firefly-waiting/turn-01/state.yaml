turn: 1
coalition:
  coin: 10
  supply: Abundant
  squads:
    1A:
      at: camp
    1B:
      at: camp
    1C:
      at: camp
    MG:
      at: camp
    N1:
      at: camp
    N2:
      at: camp
    SF:
      at: camp
insurgents:
  growth: 2
  cells:
    G1:
      at: tangi
      value: 1
    G2:
      at: sarband
      value: 2
    G3:
      at: kalay
      value: 1
    G4:
      at: wash
      value: 1
    G5:
      at: pass
      value: 1
