format: 1
turn: 2
meter: 25
red:
  rp: 13
  sp-lost: 0
  replenished: false
  units:
    1A: {at: capital, sp: 10, status: active}
    1B: {at: capital, sp: 10, status: active}
  convoys:
    C1: {at: capital, depleted: false}
orange:
  rp: 10
spaces:
  valley:
    underground: {L1: 1}
  hills:
    oppose: true
    bases: 1
    underground: {L1: 1}
    active: {L1: 1}
  border:
    bases: 1
    underground: {L1: 2}
