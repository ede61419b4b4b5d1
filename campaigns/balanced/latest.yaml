format: 1
turn: 4
meter: 21
red:
  rp: 15
  sp-lost: 19
  replenished: false
  units:
    1A: {at: sangar, sp: 30, status: inactive}
    1B: {at: sangar, sp: 30, status: inactive}
    1C: {at: sangar, sp: 30, status: inactive}
    2A: {at: shahrak, sp: 26, status: active}
    2B: {at: shahrak, sp: 30, status: active}
    2C: {at: shahrak, sp: 30, status: active}
    T1: {at: shahrak, sp: 15, status: active}
    T2: {at: shahrak, sp: 30, status: active}
    T3: {at: gulzar, sp: 30, status: active}
    3A: {at: darband, sp: 30, status: active}
    V1: {at: gulzar, sp: 30, status: inactive}
    V2: {at: gulzar, sp: 30, status: inactive}
  convoys:
    C1: {at: darband, depleted: false}
    C2: {at: shahrak, depleted: false}
    C3: {at: gulzar, depleted: false}
    C4: {at: darband, depleted: true}
orange:
  rp: 10
spaces:
  mirabad:
    oppose: true
    bases: 1
    underground: {L1R: 3, L2R: 4}
  sangar:
    bases: 2
    underground: {L1R: 1}
  border:
    bases: 1
