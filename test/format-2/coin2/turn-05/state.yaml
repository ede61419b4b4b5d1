format: 1
turn: 5
meter: 21
red:
  rp: 4
  sp-lost: 10
  replenished: false
  units:
    1A: {at: doshi, sp: 8, status: active}
    1B: {at: nahrin, sp: 10, status: active}
    1C: {at: nahrin, sp: 4, status: active}
    2A: {at: nahrin, sp: 10, status: active}
    2B: {at: nahrin, sp: 10, status: active}
    2C: {at: sud-altar, sp: 10, status: active}
    T1: {at: sud-altar, sp: 10, status: active, vehicles-lost: {BTR-70: 2}}
    T2: {at: sud-altar, sp: 12, status: active}
    T3: {at: sud-altar, sp: 12, status: inactive}
    V1: {at: khost, sp: 10, status: active}
    V2: {at: khost, sp: 10, status: active}
    V3: {at: khost, sp: 10, status: active}
  convoys:
    C1: {at: sud-altar, depleted: true}
    C2: {at: sud-altar, depleted: true}
orange:
  rp: 8
spaces:
  baghlan:
    oppose: true
    active: {L1: 1}
  nahrin:
    oppose: true
    active: {L1: 2}
  khinjan:
    oppose: true
  khost:
    oppose: true
    bases: 2
    underground: {L1: 7}
  andarab:
    oppose: true
    bases: 2
    underground: {L2R: 14}
  frontier:
    bases: 1
    underground: {L1: 2}
