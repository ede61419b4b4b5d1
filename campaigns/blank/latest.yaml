format: 1
turn: 4
meter: 24
red:
  rp: 15
  sp-lost: 4
  replenished: false
  units:
    1A: {at: capital, sp: 10, status: active}
    1B: {at: highway, sp: 6, status: inactive}
  convoys:
    C1: {at: capital, depleted: true}
orange:
  rp: 14
spaces:
  hills:
    oppose: true
    bases: 1
    underground: {L1R: 4}
  border:
    bases: 1
    underground: {L1: 3}
