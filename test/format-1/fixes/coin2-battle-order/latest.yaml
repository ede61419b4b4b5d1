format: 1
turn: 2
meter: 25
red:
  rp: 13
  sp-lost: 7
  replenished: false
  units:
    A: {at: vale, sp: 6, status: active}
    B: {at: vale, sp: 7, status: active}
  convoys: {}
orange:
  rp: 6
spaces:
  vale:
    active: {L1: 2}
