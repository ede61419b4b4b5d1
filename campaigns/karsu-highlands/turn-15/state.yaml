format: 1
turn: 15
meter: 11
red:
  rp: 0
  sp-lost: 33
  replenished: false
  units:
    1A: {at: karsu-city, sp: 7, status: inactive}
    1B: {at: timber-road, sp: 5, status: inactive}
    1C: {at: karsu-city, sp: 7, status: inactive}
    2A: {at: kavak, sp: 7, status: active}
    2B: {at: kavak, sp: 8, status: active}
    2C: {at: kavak, sp: 8, status: active}
    T1: {at: karsu-city, sp: 8, status: active}
    T2: {at: karsu-city, sp: 8, status: inactive}
    T3: {at: karsu-city, sp: 8, status: inactive}
    V1: {at: port-selim, sp: 8, status: active}
    V2: {at: port-selim, sp: 9, status: active}
    V3: {at: port-selim, sp: 10, status: inactive}
  convoys:
    C1: {at: port-selim, depleted: false}
    C3: {at: karsu-city, depleted: false}
orange:
  rp: 4
spaces:
  port-selim:
    underground: {L1: 2}
  ovash:
    underground: {L1R: 1}
  iron-gate:
    oppose: true
    underground: {L1: 1}
  eskar:
    oppose: true
    bases: 2
    underground: {L1: 4, L2: 2}
  darvand:
    oppose: true
    underground: {L1: 1}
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
    underground: {L1: 4}
  high-temir:
    oppose: true
  kuzgan:
    oppose: true
  kavak:
    oppose: true
    underground: {L1: 1, L1R: 1}
  uzun-pass:
    oppose: true
  tavan-plateau:
    bases: 1
    underground: {L1: 1}
  marches:
    underground: {L1: 1}
