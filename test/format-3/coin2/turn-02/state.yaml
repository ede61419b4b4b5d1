format: 1
turn: 2
meter: 25
red:
  rp: 5
  sp-lost: 2
  replenished: false
  units:
    1A: {at: valley, sp: 8, status: active}
    1B: {at: valley, sp: 10, status: active}
  convoys:
    C1: {at: capital, depleted: false}
orange:
  rp: 7
spaces:
  hills:
    oppose: true
    bases: 1
    underground: {L1: 4}
  border:
    bases: 1
    underground: {L1: 2}
