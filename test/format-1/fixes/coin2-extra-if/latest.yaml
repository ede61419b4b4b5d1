format: 1
turn: 2
meter: 25
red:
  rp: 13
  sp-lost: 0
  replenished: false
  units:
    A: {at: vale, sp: 10, status: active}
    B: {at: vale, sp: 10, status: active}
  convoys: {}
orange:
  rp: 7
spaces:
  vale:
    active: {L1R: 1}
