format: 1
turn: 4
meter: 22
red:
  rp: 15
  sp-lost: 10
  replenished: false
  units:
    1A: {at: sud-altar, sp: 8, status: active}
    1B: {at: nahrin, sp: 10, status: inactive}
    1C: {at: sud-altar, sp: 4, status: active}
    2A: {at: sud-altar, sp: 10, status: active}
    2B: {at: sud-altar, sp: 10, status: active}
    2C: {at: sud-altar, sp: 10, status: inactive}
    T1: {at: sud-altar, sp: 10, status: active, vehicles-lost: {BTR-70: 2}}
    T2: {at: sud-altar, sp: 12, status: inactive}
    T3: {at: sud-altar, sp: 12, status: inactive}
    V1: {at: khost, sp: 10, status: inactive}
    V2: {at: khost, sp: 10, status: inactive}
    V3: {at: khost, sp: 10, status: inactive}
  convoys:
    C1: {at: sud-altar, depleted: true}
    C2: {at: sud-altar, depleted: true}
orange:
  rp: 15
spaces:
  doshi:
    oppose: true
  khinjan:
    oppose: true
  khost:
    bases: 2
    underground: {L1: 10}
  andarab:
    oppose: true
    bases: 2
    underground: {L1: 5, L2: 9}
  frontier:
    bases: 1
    underground: {L1: 2}
