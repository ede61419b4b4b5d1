format: 1
turn: 2
meter: 24
red:
  rp: 8
  sp-lost: 4
  replenished: false
  units:
    1A: {at: baghlan, sp: 8, status: active}
    1B: {at: baghlan, sp: 9, status: active}
    1C: {at: baghlan, sp: 9, status: active}
    2A: {at: sud-altar, sp: 10, status: active}
    2B: {at: sud-altar, sp: 10, status: inactive}
    2C: {at: sud-altar, sp: 10, status: inactive}
    T1: {at: sud-altar, sp: 12, status: active}
    T2: {at: sud-altar, sp: 12, status: inactive}
    T3: {at: sud-altar, sp: 12, status: inactive}
    V1: {at: sud-altar, sp: 10, status: active}
    V2: {at: sud-altar, sp: 10, status: active}
    V3: {at: sud-altar, sp: 10, status: inactive}
  convoys:
    C1: {at: sud-altar, depleted: false}
    C2: {at: sud-altar, depleted: false}
orange:
  rp: 5
spaces:
  baghlan:
    oppose: true
  nahrin:
    oppose: true
  khinjan:
    oppose: true
    underground: {L1: 1}
  khost:
    oppose: true
    bases: 1
    underground: {L1: 3}
  andarab:
    oppose: true
    bases: 1
    underground: {L1: 3}
    active: {L1: 1}
  frontier:
    bases: 1
    underground: {L1: 2}
  doshi-road:
    active: {L1: 1}
