format: 1
turn: 3
meter: 24
red:
  rp: 8
  sp-lost: 4
  replenished: false
  units:
    1A: {at: karsu-city, sp: 8, status: active}
    1B: {at: karsu-city, sp: 9, status: active}
    1C: {at: karsu-city, sp: 9, status: active}
    2A: {at: port-selim, sp: 10, status: inactive}
    2B: {at: port-selim, sp: 10, status: inactive}
    2C: {at: port-selim, sp: 10, status: inactive}
    T1: {at: iron-gate, sp: 12, status: active}
    T2: {at: iron-gate, sp: 12, status: active}
    T3: {at: port-selim, sp: 12, status: inactive}
    V1: {at: port-selim, sp: 10, status: active}
    V2: {at: port-selim, sp: 10, status: active}
    V3: {at: port-selim, sp: 10, status: inactive}
  convoys:
    C1: {at: port-selim, depleted: false}
    C2: {at: karsu-city, depleted: false}
orange:
  rp: 6
spaces:
  eskar:
    oppose: true
    bases: 1
    underground: {L1: 3}
    active: {L1: 1}
  ilgen:
    underground: {L1: 2}
  ardesh:
    oppose: true
    active: {L1: 2}
  gokdar:
    oppose: true
    bases: 2
    underground: {L1: 1, L2: 3}
    active: {L1: 1}
  orzan:
    oppose: true
    underground: {L1: 1}
  kuzgan:
    oppose: true
    underground: {L1: 1}
  chamlin:
    oppose: true
    underground: {L1: 2}
  tavan-plateau:
    bases: 1
    underground: {L1: 1}
  marches:
    underground: {L1: 1}
  timber-road:
    underground: {L1: 1}
