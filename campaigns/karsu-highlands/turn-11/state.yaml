format: 1
turn: 11
meter: 16
red:
  rp: 7
  sp-lost: 24
  replenished: false
  units:
    1A: {at: karsu-city, sp: 7, status: inactive}
    1B: {at: timber-road, sp: 5, status: inactive}
    1C: {at: karsu-city, sp: 7, status: inactive}
    2A: {at: karsu-city, sp: 7, status: active}
    2B: {at: karsu-city, sp: 8, status: active}
    2C: {at: port-selim, sp: 10, status: active}
    T1: {at: karsu-city, sp: 8, status: active}
    T2: {at: karsu-city, sp: 8, status: active}
    T3: {at: port-selim, sp: 12, status: active}
    V1: {at: isirga, sp: 10, status: active}
    V2: {at: isirga, sp: 10, status: active}
    V3: {at: port-selim, sp: 10, status: inactive}
  convoys:
    C1: {at: port-selim, depleted: false}
    C3: {at: karsu-city, depleted: false}
orange:
  rp: 9
spaces:
  iron-gate:
    oppose: true
    underground: {L1: 1}
  eskar:
    oppose: true
    bases: 2
    underground: {L1: 9}
  ilgen:
    oppose: true
    underground: {L1: 2}
  ardesh:
    oppose: true
    bases: 1
    underground: {L1: 2, L1R: 5}
  gokdar:
    oppose: true
    bases: 2
    underground: {L1: 2, L2R: 2}
  orzan:
    oppose: true
    bases: 1
    underground: {L1: 1}
  high-temir:
    oppose: true
  kuzgan:
    oppose: true
    underground: {L1: 1}
  isirga:
    oppose: true
  uzun-pass:
    underground: {L2: 2}
  tavan-plateau:
    bases: 1
    underground: {L1: 1}
  marches:
    underground: {L1: 1}
