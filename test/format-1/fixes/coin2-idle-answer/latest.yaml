format: 1
turn: 4
meter: 24
red:
  rp: 15
  sp-lost: 0
  replenished: false
  units:
    A: {at: vale, sp: 10, status: inactive}
    B: {at: vale, sp: 10, status: inactive}
  convoys: {}
orange:
  rp: 9
spaces:
  frontier:
    underground: {L1: 2}
