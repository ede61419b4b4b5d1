format: 1
turn: 2
meter: 24
red:
  rp: 12
  sp-lost: 4
  replenished: false
  units:
    1A: {at: baghlan, sp: 8, status: active}
    1B: {at: baghlan, sp: 10, status: active}
    1C: {at: sud-altar, sp: 10, status: inactive}
    2A: {at: sud-altar, sp: 10, status: inactive}
    2B: {at: sud-altar, sp: 10, status: inactive}
    2C: {at: sud-altar, sp: 10, status: inactive}
    T1: {at: baghlan, sp: 10, status: active, vehicles-lost: {BTR-70: 2}}
    T2: {at: sud-altar, sp: 12, status: inactive}
    T3: {at: sud-altar, sp: 12, status: inactive}
    V1: {at: sud-altar, sp: 10, status: inactive}
    V2: {at: sud-altar, sp: 10, status: inactive}
    V3: {at: sud-altar, sp: 10, status: inactive}
  convoys:
    C1: {at: sud-altar, depleted: false}
    C2: {at: sud-altar, depleted: false}
orange:
  rp: 7
spaces:
  baghlan:
    oppose: true
    active: {L1: 1}
  nahrin:
    oppose: true
    underground: {L1: 1}
  khinjan:
    oppose: true
    underground: {L1: 1}
  khost:
    oppose: true
    underground: {L1: 2}
    active: {L1: 1}
  andarab:
    oppose: true
    bases: 1
    underground: {L1: 4}
  frontier:
    bases: 1
    underground: {L1: 2}
