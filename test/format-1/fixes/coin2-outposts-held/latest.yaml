format: 1
turn: 2
meter: 24
red:
  rp: 13
  sp-lost: 0
  replenished: false
  units:
    A: {at: vale, sp: 10, status: active}
    B: {at: hill, sp: 10, status: active}
  convoys: {}
orange:
  rp: 6
spaces:
  vale:
    active: {L2R: 3}
