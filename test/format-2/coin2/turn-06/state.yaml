format: 1
turn: 6
meter: 20
red:
  rp: 3
  sp-lost: 16
  replenished: false
  units:
    1A: {at: doshi, sp: 8, status: active}
    1B: {at: nahrin, sp: 10, status: active}
    1C: {at: nahrin, sp: 4, status: active}
    2A: {at: nahrin, sp: 10, status: inactive}
    2B: {at: nahrin, sp: 10, status: inactive}
    2C: {at: sud-altar, sp: 10, status: active}
    T1: {at: sud-altar, sp: 10, status: inactive, vehicles-lost: {BTR-70: 2}}
    T2: {at: baghlan, sp: 12, status: active}
    T3: {at: sud-altar, sp: 12, status: inactive}
    V1: {at: khost, sp: 4, status: active}
    V2: {at: khost, sp: 10, status: active}
    V3: {at: khost, sp: 10, status: active}
  convoys:
    C1: {at: sud-altar, depleted: true}
    C2: {at: sud-altar, depleted: true}
orange:
  rp: 3
spaces:
  nahrin:
    oppose: true
    active: {L1: 1, L2: 4, L2R: 12}
  khinjan:
    oppose: true
  khost:
    oppose: true
    bases: 2
    underground: {L2R: 8}
    active: {L2R: 2}
  andarab:
    oppose: true
    bases: 2
    underground: {L2R: 2}
  frontier:
    bases: 1
