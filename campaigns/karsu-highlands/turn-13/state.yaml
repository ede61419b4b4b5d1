format: 1
turn: 13
meter: 13
red:
  rp: 5
  sp-lost: 29
  replenished: false
  units:
    1A: {at: karsu-city, sp: 7, status: active}
    1B: {at: timber-road, sp: 5, status: inactive}
    1C: {at: karsu-city, sp: 7, status: active}
    2A: {at: karsu-city, sp: 7, status: active}
    2B: {at: karsu-city, sp: 8, status: active}
    2C: {at: karsu-city, sp: 9, status: active}
    T1: {at: karsu-city, sp: 8, status: active}
    T2: {at: karsu-city, sp: 8, status: active}
    T3: {at: karsu-city, sp: 8, status: active}
    V1: {at: karsu-city, sp: 10, status: active}
    V2: {at: karsu-city, sp: 10, status: active}
    V3: {at: port-selim, sp: 10, status: inactive}
  convoys:
    C1: {at: port-selim, depleted: false}
    C3: {at: karsu-city, depleted: false}
orange:
  rp: 15
spaces:
  karsu-city:
    oppose: true
    underground: {L1R: 4}
  iron-gate:
    oppose: true
  eskar:
    oppose: true
    bases: 2
    underground: {L1: 4, L2: 2}
  darvand:
    oppose: true
  ardesh:
    oppose: true
    bases: 1
    underground: {L1: 3}
  gokdar:
    oppose: true
    bases: 2
    underground: {L1: 2, L2R: 2}
  orzan:
    oppose: true
    bases: 1
    underground: {L1: 2}
  high-temir:
    oppose: true
  kuzgan:
    oppose: true
  uzun-pass:
    oppose: true
  tavan-plateau:
    bases: 1
    underground: {L1: 1}
  marches:
    underground: {L1: 1}
