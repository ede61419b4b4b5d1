format: 1
turn: 9
meter: 20
red:
  rp: 0
  sp-lost: 18
  replenished: false
  units:
    1A: { at: chamlin, sp: 7, status: active }
    1B: { at: timber-road, sp: 5, status: inactive }
    1C: { at: chamlin, sp: 7, status: active }
    2A: { at: iron-gate, sp: 10, status: active }
    2B: { at: iron-gate, sp: 10, status: active }
    2C: { at: port-selim, sp: 10, status: inactive }
    T1: { at: iron-gate, sp: 9, status: active }
    T2: { at: chamlin, sp: 8, status: inactive }
    T3: { at: port-selim, sp: 12, status: inactive }
    V1: { at: karsu-city, sp: 10, status: inactive }
    V2: { at: karsu-city, sp: 10, status: inactive }
    V3: { at: port-selim, sp: 10, status: inactive }
  convoys:
    C1: { at: port-selim, depleted: false }
    C2: { at: karsu-city, depleted: true }
    C3: { at: port-selim, depleted: false }
orange:
  rp: 7
spaces:
  iron-gate:
    active: { L2R: 2 }
  eskar:
    oppose: true
    bases: 2
    underground: { L1: 7, L2: 2 }
  ardesh:
    oppose: true
    bases: 1
    underground: { L1: 5 }
  gokdar:
    oppose: true
    bases: 2
    underground: { L1: 2, L2R: 2 }
  orzan:
    oppose: true
    underground: { L1: 1 }
  high-temir:
    oppose: true
    underground: { L1: 2 }
  kuzgan:
    oppose: true
    underground: { L1: 1 }
  chamlin:
    oppose: true
  isirga:
    oppose: true
    underground: { L1: 1 }
  tavan-plateau:
    bases: 1
    underground: { L1: 1 }
  marches:
    underground: { L1: 1 }
  mine-road:
    sabotaged: true
