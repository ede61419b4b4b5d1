turn: 1
move:
  1A: crossroads
  1B: tangi
  N1: tangi
  MG: tangi
  1C: orchards
  SF: orchards
protection: 1
assets:
  tangi: medic
  orchards: mortars
