format: 1
turn: 1
meter: 25
red:
  rp: 15
  sp-lost: 0
  replenished: false
  units:
    1A: {at: capital, sp: 10, status: active}
    1B: {at: capital, sp: 10, status: active}
  convoys:
    C1: {at: capital, depleted: false}
orange:
  rp: 5
spaces:
  valley:
    underground: {L1: 1}
  hills:
    oppose: true
    bases: 1
    underground: {L1: 2}
  border:
    bases: 1
    underground: {L1: 2}
