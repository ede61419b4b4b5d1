format: 1
turn: 7
meter: 21
red:
  rp: 15
  sp-lost: 14
  replenished: false
  units:
    1A: {at: karsu-city, sp: 8, status: active}
    1B: {at: timber-road, sp: 5, status: inactive}
    1C: {at: karsu-city, sp: 9, status: active}
    2A: {at: karsu-city, sp: 10, status: active}
    2B: {at: karsu-city, sp: 10, status: active}
    2C: {at: port-selim, sp: 10, status: active}
    T1: {at: karsu-city, sp: 9, status: active}
    T2: {at: karsu-city, sp: 9, status: active}
    T3: {at: port-selim, sp: 12, status: active}
    V1: {at: karsu-city, sp: 10, status: active}
    V2: {at: karsu-city, sp: 10, status: active}
    V3: {at: port-selim, sp: 10, status: inactive}
  convoys:
    C1: {at: port-selim, depleted: false}
    C2: {at: karsu-city, depleted: true}
orange:
  rp: 15
spaces:
  iron-gate:
    oppose: true
  eskar:
    oppose: true
    bases: 2
    underground: {L1: 7, L2: 4, L2R: 2}
  ardesh:
    oppose: true
    bases: 1
    underground: {L1: 7}
  gokdar:
    oppose: true
    bases: 2
    underground: {L1: 2, L2R: 2}
  orzan:
    oppose: true
  kuzgan:
    oppose: true
  isirga:
    oppose: true
  tavan-plateau:
    bases: 1
    underground: {L1: 1}
  marches:
    underground: {L1: 1}
  mine-road:
    sabotaged: true
