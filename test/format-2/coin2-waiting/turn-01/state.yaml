format: 1
turn: 1
meter: 25
red:
  rp: 15
  sp-lost: 0
  replenished: false
  units:
    1A: { at: sud-altar, sp: 10, status: active }
    1B: { at: sud-altar, sp: 10, status: active }
    1C: { at: sud-altar, sp: 10, status: active }
    2A: { at: sud-altar, sp: 10, status: active }
    2B: { at: sud-altar, sp: 10, status: active }
    2C: { at: sud-altar, sp: 10, status: active }
    T1: { at: sud-altar, sp: 12, status: active }
    T2: { at: sud-altar, sp: 12, status: active }
    T3: { at: sud-altar, sp: 12, status: active }
    V1: { at: sud-altar, sp: 10, status: active }
    V2: { at: sud-altar, sp: 10, status: active }
    V3: { at: sud-altar, sp: 10, status: active }
  convoys:
    C1: { at: sud-altar, depleted: false }
    C2: { at: sud-altar, depleted: false }
orange:
  rp: 5
spaces:
  baghlan:
    oppose: true
    underground: { L1: 2 }
  nahrin:
    oppose: true
    underground: { L1: 1 }
  khinjan:
    oppose: true
    underground: { L1: 1 }
  khost:
    oppose: true
    underground: { L1: 2 }
  andarab:
    oppose: true
    bases: 1
    underground: { L1: 2 }
  frontier:
    bases: 1
    underground: { L1: 2 }
