turn: 2
move:
  1A: crossroads
  1B: crossroads
  MG: crossroads
  N1: camp
  N2: tangi
raid:
  SF: pass
  1C: pass
assets:
  pass: uav
  crossroads: mortars
