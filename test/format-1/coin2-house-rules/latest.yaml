format: 1
turn: 4
meter: 19
red:
  rp: 15
  sp-lost: 4
  replenished: false
  units:
    1A: {at: mirabad, sp: 30, status: active}
    1B: {at: shahrak, sp: 26, status: active}
    1C: {at: mirabad, sp: 30, status: active}
    2A: {at: mirabad, sp: 30, status: active}
    T1: {at: darband, sp: 34, status: active}
    T2: {at: darband, sp: 34, status: active}
    V1: {at: gulzar, sp: 30, status: active}
    V2: {at: mirabad, sp: 30, status: active}
    V3: {at: darband, sp: 30, status: inactive}
  convoys:
    C1: {at: mirabad, depleted: false}
    C2: {at: gulzar, depleted: false}
    C3: {at: shahrak, depleted: false}
    C4: {at: darband, depleted: true}
orange:
  rp: 12
spaces:
  mirabad:
    underground: {L1: 1}
  safed-koh:
    oppose: true
    bases: 2
    underground: {L1: 1, L2: 4, L2R: 2}
  sangar:
    oppose: true
    bases: 1
    underground: {L1: 3, L2: 2, L2R: 1}
  border:
    bases: 2
