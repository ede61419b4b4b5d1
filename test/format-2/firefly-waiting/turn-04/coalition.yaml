turn: 4
move:
  1A: camp
  1B: sarband
  1C: sarband
  N1: tangi
protection: 1
assets:
  sarband: medic
