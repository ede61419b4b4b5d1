format: 1
turn: 6
meter: 22
red:
  rp: 1
  sp-lost: 8
  replenished: false
  units:
    1A: { at: chamlin, sp: 8, status: active }
    1B: { at: timber-road, sp: 5, status: inactive }
    1C: { at: chamlin, sp: 9, status: active }
    2A: { at: port-selim, sp: 10, status: active }
    2B: { at: port-selim, sp: 10, status: active }
    2C: { at: port-selim, sp: 10, status: inactive }
    T1: { at: iron-gate, sp: 12, status: active }
    T2: { at: iron-gate, sp: 12, status: active }
    T3: { at: port-selim, sp: 12, status: inactive }
    V1: { at: ilgen, sp: 10, status: active }
    V2: { at: ilgen, sp: 10, status: active }
    V3: { at: port-selim, sp: 10, status: inactive }
  convoys:
    C1: { at: port-selim, depleted: false }
    C2: { at: karsu-city, depleted: false }
orange:
  rp: 13
spaces:
  iron-gate:
    oppose: true
    active: { L1: 3 }
  eskar:
    oppose: true
    bases: 2
    underground: { L1: 1 }
    active: { L1: 1 }
  ardesh:
    oppose: true
    bases: 1
    underground: { L1: 2, L2R: 3 }
    active: { L1: 1 }
  gokdar:
    oppose: true
    bases: 2
    underground: { L1: 2, L2R: 2 }
  orzan:
    oppose: true
    underground: { L1: 1 }
  kuzgan:
    oppose: true
  chamlin:
    active: { L1: 1 }
  isirga:
    oppose: true
    underground: { L1: 1 }
  tavan-plateau:
    bases: 1
    underground: { L1: 1 }
  marches:
    underground: { L1: 1 }
  mine-road:
    underground: { L1: 2 }
