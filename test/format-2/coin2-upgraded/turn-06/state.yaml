format: 1
turn: 6
meter: 15
result: {winner: orange, reason: surrender}
red:
  rp: 7
  sp-lost: 20
  replenished: false
  units:
    1A: {at: sud-altar, sp: 7, status: inactive}
    1B: {at: sud-altar, sp: 7, status: inactive}
    1C: {at: nahrin, sp: 6, status: active}
    2A: {at: nahrin, sp: 5, status: active}
    2B: {at: sud-altar, sp: 10, status: inactive}
    2C: {at: sud-altar, sp: 10, status: inactive}
    T1: {at: sud-altar, sp: 9, status: active}
    T2: {at: nahrin, sp: 9, status: active}
    T3: {at: sud-altar, sp: 12, status: inactive}
    V1: {at: sud-altar, sp: 10, status: active}
    V2: {at: sud-altar, sp: 10, status: active}
    V3: {at: sud-altar, sp: 10, status: active}
    3A: {at: sud-altar, sp: 10, status: active}
  convoys:
    C1: {at: nahrin, depleted: true}
    C2: {at: sud-altar, depleted: false}
orange:
  rp: 11
spaces:
  baghlan:
    oppose: true
    underground: {L1: 1}
  nahrin:
    oppose: true
    active: {L1R: 1}
  khinjan:
    oppose: true
    underground: {L1: 1}
  khost:
    oppose: true
    bases: 1
    underground: {L1: 2, L1R: 6}
  andarab:
    oppose: true
    bases: 1
    underground: {L1: 5}
  frontier:
    bases: 1
    underground: {L1: 2}
