format: 1
turn: 1
meter: 25
red:
  rp: 15
  sp-lost: 0
  replenished: false
  units:
    1A: {at: darband, sp: 30, status: active}
    1B: {at: darband, sp: 30, status: active}
    1C: {at: darband, sp: 30, status: active}
    2A: {at: darband, sp: 30, status: active}
    T1: {at: darband, sp: 34, status: active}
    T2: {at: darband, sp: 34, status: active}
    V1: {at: darband, sp: 30, status: active}
    V2: {at: darband, sp: 30, status: active}
    V3: {at: darband, sp: 30, status: active}
  convoys:
    C1: {at: darband, depleted: false}
    C2: {at: darband, depleted: false}
    C3: {at: darband, depleted: false}
    C4: {at: darband, depleted: false}
orange:
  rp: 2
spaces:
  shahrak:
    oppose: true
    underground: {L1: 1}
  gulzar:
    oppose: true
    underground: {L1: 1}
  mirabad:
    oppose: true
    underground: {L1: 2}
  safed-koh:
    oppose: true
    bases: 1
    underground: {L1: 1, L2R: 2}
  sangar:
    oppose: true
    underground: {L1: 2}
  border:
    bases: 1
    underground: {L1: 2}
