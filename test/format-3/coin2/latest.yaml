format: 1
turn: 3
meter: 25
red:
  rp: 11
  sp-lost: 2
  replenished: false
  units:
    1A: {at: valley, sp: 8, status: active}
    1B: {at: valley, sp: 10, status: active}
  convoys:
    C1: {at: capital, depleted: false}
orange:
  rp: 12
spaces:
  hills:
    oppose: true
    bases: 1
    underground: {L1: 3}
    active: {L1: 1}
  border:
    bases: 1
    underground: {L1: 2}
