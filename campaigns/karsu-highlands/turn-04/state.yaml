format: 1
turn: 4
meter: 22
red:
  rp: 15
  sp-lost: 8
  replenished: false
  units:
    1A: {at: karsu-city, sp: 8, status: active}
    1B: {at: timber-road, sp: 5, status: inactive}
    1C: {at: karsu-city, sp: 9, status: active}
    2A: {at: port-selim, sp: 10, status: active}
    2B: {at: port-selim, sp: 10, status: active}
    2C: {at: port-selim, sp: 10, status: inactive}
    T1: {at: karsu-city, sp: 12, status: active}
    T2: {at: karsu-city, sp: 12, status: active}
    T3: {at: port-selim, sp: 12, status: inactive}
    V1: {at: karsu-city, sp: 10, status: active}
    V2: {at: karsu-city, sp: 10, status: active}
    V3: {at: port-selim, sp: 10, status: inactive}
  convoys:
    C1: {at: port-selim, depleted: false}
    C2: {at: karsu-city, depleted: false}
orange:
  rp: 15
spaces:
  eskar:
    oppose: true
    bases: 1
    underground: {L1: 10}
  ilgen:
    oppose: true
  ardesh:
    oppose: true
    bases: 1
  gokdar:
    oppose: true
    bases: 2
    underground: {L1: 2, L2R: 5}
  orzan:
    oppose: true
  kuzgan:
    oppose: true
  chamlin:
    oppose: true
  tavan-plateau:
    bases: 1
    underground: {L1: 1}
  marches:
    underground: {L1: 1}
