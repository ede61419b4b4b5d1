format: 1
turn: 5
meter: 20
red:
  rp: 6
  sp-lost: 12
  replenished: false
  units:
    1A: { at: baghlan, sp: 4, status: inactive }
    1B: { at: baghlan, sp: 9, status: active }
    1C: { at: baghlan, sp: 9, status: active }
    2A: { at: baghlan, sp: 10, status: active }
    2B: { at: sud-altar, sp: 10, status: inactive }
    2C: { at: sud-altar, sp: 10, status: inactive }
    T1: { at: doshi-road, sp: 8, status: active }
    T2: { at: nahrin, sp: 12, status: active }
    T3: { at: nahrin, sp: 12, status: active }
    V1: { at: khinjan, sp: 10, status: active }
    V2: { at: khinjan, sp: 10, status: active }
    V3: { at: khinjan, sp: 10, status: active }
  convoys:
    C1: { at: baghlan, depleted: false }
    C2: { at: sud-altar, depleted: false }
orange:
  rp: 15
spaces:
  nahrin:
    oppose: true
    underground: { L1: 1, L1R: 3 }
  khinjan:
    underground: { L1: 1 }
  khost:
    oppose: true
    bases: 1
    underground: { L1: 3, L1R: 1 }
    active: { L1: 1 }
  andarab:
    oppose: true
    bases: 2
    underground: { L1: 3, L2: 3 }
    active: { L1: 1 }
  frontier:
    bases: 1
    underground: { L1: 2 }
  nahrin-road:
    sabotaged: true
