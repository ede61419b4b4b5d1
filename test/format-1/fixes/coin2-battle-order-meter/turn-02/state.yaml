format: 1
turn: 2
meter: 0
result: {winner: orange, reason: meter}
red:
  rp: 9
  sp-lost: 20
  replenished: false
  units:
    A: {at: vale, sp: 9, status: active}
    B: {at: hill, sp: 10, status: active}
  convoys: {}
orange:
  rp: 9
spaces:
  vale:
    oppose: true
    active: {L1: 2}
  hill:
    active: {L1: 2}
