format: 1
turn: 3
meter: 23
red:
  rp: 3
  sp-lost: 4
  replenished: false
  units:
    1A: {at: sud-altar, sp: 8, status: active}
    1B: {at: nahrin, sp: 10, status: active}
    1C: {at: sud-altar, sp: 10, status: active}
    2A: {at: sud-altar, sp: 10, status: active}
    2B: {at: sud-altar, sp: 10, status: active}
    2C: {at: sud-altar, sp: 10, status: active}
    T1: {at: baghlan, sp: 10, status: active, vehicles-lost: {BTR-70: 2}}
    T2: {at: sud-altar, sp: 12, status: inactive}
    T3: {at: sud-altar, sp: 12, status: inactive}
    V1: {at: sud-altar, sp: 10, status: active}
    V2: {at: sud-altar, sp: 10, status: active}
    V3: {at: sud-altar, sp: 10, status: active}
  convoys:
    C1: {at: sud-altar, depleted: false}
    C2: {at: sud-altar, depleted: false}
orange:
  rp: 7
spaces:
  doshi:
    active: {L1: 6}
  nahrin:
    oppose: true
  khinjan:
    oppose: true
    underground: {L1: 1}
  khost:
    oppose: true
    bases: 1
    underground: {L1: 3}
    active: {L1: 1}
  andarab:
    oppose: true
    bases: 2
    underground: {L1: 1, L2: 3}
    active: {L1: 1}
  frontier:
    bases: 1
    underground: {L1: 2}
