format: 1
turn: 4
meter: 20
red:
  rp: 15
  sp-lost: 8
  replenished: false
  units:
    1A: {at: sud-altar, sp: 7, status: active}
    1B: {at: sud-altar, sp: 7, status: active}
    1C: {at: sud-altar, sp: 10, status: active}
    2A: {at: sud-altar, sp: 10, status: active}
    2B: {at: sud-altar, sp: 10, status: inactive}
    2C: {at: sud-altar, sp: 10, status: inactive}
    T1: {at: sud-altar, sp: 9, status: active}
    T2: {at: sud-altar, sp: 12, status: active}
    T3: {at: sud-altar, sp: 12, status: inactive}
    V1: {at: sud-altar, sp: 10, status: inactive}
    V2: {at: sud-altar, sp: 10, status: inactive}
    V3: {at: sud-altar, sp: 10, status: inactive}
  convoys:
    C1: {at: sud-altar, depleted: false}
    C2: {at: sud-altar, depleted: false}
  penalties: ["No supply trucks in any scenario, for scouting with them in Baghlan."]
orange:
  rp: 15
spaces:
  baghlan:
    oppose: true
  nahrin:
    oppose: true
  khinjan:
    oppose: true
  khost:
    oppose: true
    bases: 1
    underground: {L1: 2, L1R: 9}
  andarab:
    oppose: true
    bases: 1
    underground: {L1: 5}
  frontier:
    bases: 1
    underground: {L1: 2}
