format: 1
turn: 5
meter: 18
red:
  rp: 6
  sp-lost: 4
  replenished: false
  units:
    1A: {at: safed-koh, sp: 30, status: active}
    1B: {at: shahrak, sp: 26, status: active}
    1C: {at: safed-koh, sp: 30, status: active}
    2A: {at: safed-koh, sp: 30, status: active}
    T1: {at: shahrak, sp: 34, status: active}
    T2: {at: shahrak, sp: 34, status: active}
    V1: {at: gulzar, sp: 30, status: active}
    V2: {at: mirabad, sp: 30, status: active}
    V3: {at: darband, sp: 30, status: active}
  convoys:
    C1: {at: mirabad, depleted: false}
    C2: {at: gulzar, depleted: false}
    C3: {at: shahrak, depleted: false}
    C4: {at: darband, depleted: true}
orange:
  rp: 12
spaces:
  shahrak:
    active: {L1: 1, L2: 3, L2R: 2}
  safed-koh:
    bases: 2
    underground: {L1: 1, L2: 1}
  sangar:
    oppose: true
    bases: 2
    underground: {L1: 1, L2: 2, L2R: 1}
  border:
    bases: 2
