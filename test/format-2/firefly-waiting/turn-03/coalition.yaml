turn: 3
move:
  1A: sarband
  1B: sarband
  MG: sarband
  1C: crossroads
  SF: camp
protection: 1
assets:
  sarband: gunship
