format: 1
turn: 2
meter: 24
red:
  rp: 3
  sp-lost: 0
  replenished: false
  units:
    1A: {at: mirabad, sp: 30, status: active}
    1B: {at: mirabad, sp: 30, status: active}
    1C: {at: mirabad, sp: 30, status: active}
    2A: {at: safed-koh, sp: 30, status: active}
    2B: {at: safed-koh, sp: 30, status: active}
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
    bases: 1
    underground: {L1: 1}
  safed-koh:
    bases: 1
    underground: {L1: 1}
  sangar:
    oppose: true
    bases: 1
    underground: {L1: 2, L2R: 4}
    active: {L1: 1}
  border:
    bases: 1
