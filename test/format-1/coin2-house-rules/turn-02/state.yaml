format: 1
turn: 2
meter: 23
red:
  rp: 7
  sp-lost: 0
  replenished: false
  units:
    1A: {at: darband, sp: 30, status: active}
    1B: {at: darband, sp: 30, status: active}
    1C: {at: darband, sp: 30, status: active}
    2A: {at: darband, sp: 30, status: active}
    T1: {at: darband, sp: 34, status: active}
    T2: {at: darband, sp: 34, status: active}
    V1: {at: gulzar, sp: 30, status: active}
    V2: {at: sangar, sp: 30, status: active}
    V3: {at: darband, sp: 30, status: inactive}
  convoys:
    C1: {at: darband, depleted: false}
    C2: {at: darband, depleted: false}
    C3: {at: darband, depleted: false}
    C4: {at: darband, depleted: false}
orange:
  rp: 11
spaces:
  shahrak:
    oppose: true
    underground: {L1: 1, L2R: 1}
    active: {L1: 1}
  gulzar:
    underground: {L1: 1}
  mirabad:
    oppose: true
    underground: {L1: 1}
  safed-koh:
    oppose: true
    bases: 1
    underground: {L1: 4, L2R: 1}
    active: {L1: 1}
  sangar:
    underground: {L1: 2}
    active: {L1: 1}
  border:
    bases: 2
