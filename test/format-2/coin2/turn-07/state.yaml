format: 1
turn: 7
meter: 17
red:
  rp: 15
  sp-lost: 22
  replenished: false
  units:
    1A: {at: doshi, sp: 8, status: inactive}
    1B: {at: nahrin, sp: 10, status: inactive}
    1C: {at: nahrin, sp: 4, status: inactive}
    2A: {at: nahrin, sp: 10, status: inactive}
    2B: {at: nahrin, sp: 10, status: inactive}
    2C: {at: sud-altar, sp: 10, status: inactive}
    T1: {at: sud-altar, sp: 10, status: inactive, vehicles-lost: {BTR-70: 2}}
    T2: {at: baghlan, sp: 12, status: inactive}
    T3: {at: sud-altar, sp: 12, status: inactive}
    V1: {at: khost, sp: 4, status: inactive}
    V2: {at: khost, sp: 4, status: inactive}
    V3: {at: khost, sp: 10, status: inactive}
  convoys: {}
orange:
  rp: 15
spaces:
  baghlan:
    oppose: true
    underground: {L2R: 11}
  nahrin:
    oppose: true
    bases: 1
    underground: {L1: 1, L2R: 1}
  khinjan:
    oppose: true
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
