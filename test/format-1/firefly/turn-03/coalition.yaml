turn: 3
move:
  1A: sarband
  1B: sarband
  MG: sarband
  1C: crossroads
  N1: crossroads
  SF: camp
protection: 2
assets:
  sarband: gunship
