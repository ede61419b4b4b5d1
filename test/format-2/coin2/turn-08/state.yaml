format: 1
turn: 8
meter: 15
red:
  rp: 3
  sp-lost: 28
  replenished: false
  units:
    1A: {at: doshi, sp: 8, status: active}
    1B: {at: nahrin, sp: 10, status: active}
    1C: {at: nahrin, sp: 4, status: active}
    2A: {at: nahrin, sp: 10, status: active}
    2B: {at: nahrin, sp: 10, status: active}
    2C: {at: sud-altar, sp: 10, status: active}
    T1: {at: sud-altar, sp: 10, status: active, vehicles-lost: {BTR-70: 2}}
    T2: {at: baghlan, sp: 6, status: active}
    T3: {at: sud-altar, sp: 12, status: active}
    V1: {at: khost, sp: 4, status: active}
    V2: {at: khost, sp: 4, status: active}
    V3: {at: khost, sp: 10, status: active}
  convoys: {}
orange:
  rp: 10
spaces:
  baghlan:
    oppose: true
    active: {L2R: 11}
  nahrin:
    oppose: true
    bases: 1
    underground: {L1: 4}
  khinjan:
    oppose: true
    underground: {L1: 1}
  khost:
    oppose: true
    bases: 2
    underground: {L2R: 8}
  andarab:
    oppose: true
    bases: 2
    underground: {L2R: 2}
  frontier:
    bases: 1
  doshi-road:
    underground: {L2R: 1}
