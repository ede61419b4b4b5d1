format: 1
turn: 4
meter: 21
red:
  rp: 15
  sp-lost: 12
  replenished: false
  units:
    1A: {at: baghlan, sp: 4, status: active}
    1B: {at: baghlan, sp: 9, status: active}
    1C: {at: baghlan, sp: 9, status: active}
    2A: {at: baghlan, sp: 10, status: active}
    2B: {at: sud-altar, sp: 10, status: inactive}
    2C: {at: sud-altar, sp: 10, status: inactive}
    T1: {at: doshi-road, sp: 8, status: inactive}
    T2: {at: sud-altar, sp: 12, status: active}
    T3: {at: sud-altar, sp: 12, status: active}
    V1: {at: sud-altar, sp: 10, status: active}
    V2: {at: sud-altar, sp: 10, status: active}
    V3: {at: sud-altar, sp: 10, status: active}
  convoys:
    C1: {at: baghlan, depleted: false}
    C2: {at: sud-altar, depleted: false}
orange:
  rp: 15
spaces:
  nahrin:
    oppose: true
  khinjan:
    oppose: true
    bases: 1
  khost:
    oppose: true
    bases: 1
    underground: {L1: 1, L1R: 4}
  andarab:
    oppose: true
    bases: 1
    underground: {L1: 6}
  frontier:
    bases: 1
    underground: {L1: 2}
  nahrin-road:
    sabotaged: true
