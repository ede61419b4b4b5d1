format: 1
turn: 2
meter: 23
red:
  rp: 8
  sp-lost: 4
  replenished: false
  units:
    1A: {at: baghlan, sp: 7, status: active}
    1B: {at: baghlan, sp: 9, status: active}
    1C: {at: sud-altar, sp: 10, status: active}
    2A: {at: sud-altar, sp: 10, status: active}
    2B: {at: sud-altar, sp: 10, status: active}
    2C: {at: sud-altar, sp: 10, status: inactive}
    T1: {at: baghlan, sp: 12, status: active}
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
  rp: 3
spaces:
  baghlan:
    oppose: true
    active: {L1: 1}
  doshi:
    underground: {L1: 1}
    active: {L1: 1}
  nahrin:
    oppose: true
    active: {L1: 1}
  khinjan:
    oppose: true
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
