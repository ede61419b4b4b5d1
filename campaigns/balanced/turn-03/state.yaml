format: 1
turn: 3
meter: 23
red:
  rp: 1
  sp-lost: 0
  replenished: false
  units:
    1A: {at: sangar, sp: 30, status: active}
    1B: {at: sangar, sp: 30, status: active}
    1C: {at: sangar, sp: 30, status: active}
    2A: {at: safed-koh, sp: 30, status: active}
    2B: {at: safed-koh, sp: 30, status: inactive}
    2C: {at: shahrak, sp: 30, status: active}
    T1: {at: mirabad, sp: 30, status: active}
    T2: {at: mirabad, sp: 30, status: inactive}
    T3: {at: gulzar, sp: 30, status: active}
    3A: {at: darband, sp: 30, status: active}
    V1: {at: gulzar, sp: 30, status: active}
    V2: {at: gulzar, sp: 30, status: active}
  convoys:
    C1: {at: darband, depleted: false}
    C2: {at: shahrak, depleted: false}
    C3: {at: gulzar, depleted: false}
    C4: {at: darband, depleted: false}
orange:
  rp: 10
spaces:
  mirabad:
    bases: 1
    underground: {L1: 1}
  safed-koh:
    bases: 1
    underground: {L1: 1}
  sangar:
    oppose: true
    bases: 2
    underground: {L1R: 2, L2R: 4}
    active: {L1R: 1}
  border:
    bases: 1
