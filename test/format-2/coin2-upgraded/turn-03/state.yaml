format: 1
turn: 3
meter: 22
red:
  rp: 0
  sp-lost: 8
  replenished: false
  units:
    1A: {at: baghlan, sp: 7, status: active}
    1B: {at: baghlan, sp: 8, status: active}
    1C: {at: doshi, sp: 10, status: active}
    2A: {at: doshi, sp: 10, status: active}
    2B: {at: sud-altar, sp: 10, status: inactive}
    2C: {at: sud-altar, sp: 10, status: inactive}
    T1: {at: baghlan, sp: 9, status: active}
    T2: {at: doshi, sp: 12, status: active}
    T3: {at: sud-altar, sp: 12, status: inactive}
    V1: {at: sud-altar, sp: 10, status: inactive}
    V2: {at: sud-altar, sp: 10, status: inactive}
    V3: {at: sud-altar, sp: 10, status: inactive}
  convoys:
    C1: {at: sud-altar, depleted: false}
    C2: {at: sud-altar, depleted: false}
  penalties: ["No supply trucks in any scenario, for scouting with them in Baghlan."]
orange:
  rp: 6
spaces:
  sud-altar:
    active: {L1: 2}
  baghlan:
    oppose: true
  nahrin:
    oppose: true
    active: {L1: 1}
  khinjan:
    oppose: true
  khost:
    oppose: true
    bases: 1
    underground: {L1: 5}
    active: {L1: 1}
  andarab:
    oppose: true
    bases: 1
    underground: {L1: 2}
    active: {L1: 2}
  frontier:
    bases: 1
    underground: {L1: 2}
