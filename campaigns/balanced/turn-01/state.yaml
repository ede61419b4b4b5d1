format: 1
turn: 1
meter: 25
red:
  rp: 14
  sp-lost: 0
  replenished: false
  units:
    1A: {at: darband, sp: 30, status: active}
    1B: {at: darband, sp: 30, status: active}
    1C: {at: darband, sp: 30, status: active}
    2A: {at: shahrak, sp: 30, status: active}
    2B: {at: shahrak, sp: 30, status: active}
    2C: {at: shahrak, sp: 30, status: active}
    T1: {at: gulzar, sp: 30, status: active}
    T2: {at: gulzar, sp: 30, status: active}
    T3: {at: gulzar, sp: 30, status: active}
    3A: {at: darband, sp: 30, status: active}
    V1: {at: darband, sp: 30, status: active}
    V2: {at: darband, sp: 30, status: active}
  convoys:
    C1: {at: darband, depleted: false}
    C2: {at: shahrak, depleted: false}
    C3: {at: gulzar, depleted: false}
    C4: {at: darband, depleted: false}
orange:
  rp: 7
spaces:
  mirabad:
    oppose: true
    underground: {L1: 2}
  safed-koh:
    oppose: true
    underground: {L1: 2}
  sangar:
    oppose: true
    underground: {L1: 1, L2R: 5}
  border:
    bases: 1
