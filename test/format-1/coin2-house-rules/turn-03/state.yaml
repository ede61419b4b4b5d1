format: 1
turn: 3
meter: 22
red:
  rp: 0
  sp-lost: 4
  replenished: false
  units:
    1A: {at: mirabad, sp: 30, status: active}
    1B: {at: shahrak, sp: 26, status: active}
    1C: {at: mirabad, sp: 30, status: inactive}
    2A: {at: mirabad, sp: 30, status: inactive}
    T1: {at: darband, sp: 34, status: active}
    T2: {at: darband, sp: 34, status: inactive}
    V1: {at: gulzar, sp: 30, status: active}
    V2: {at: sangar, sp: 30, status: active}
    V3: {at: darband, sp: 30, status: inactive}
  convoys:
    C1: {at: darband, depleted: false}
    C2: {at: darband, depleted: false}
    C3: {at: darband, depleted: false}
    C4: {at: darband, depleted: false}
orange:
  rp: 12
spaces:
  gulzar:
    underground: {L1: 1}
  mirabad:
    underground: {L1: 1}
  safed-koh:
    oppose: true
    bases: 2
    underground: {L1: 1}
    active: {L1: 1}
  sangar:
    underground: {L1: 4, L2: 2, L2R: 1}
    active: {L1: 1}
  border:
    bases: 2
