format: 1
turn: 1
meter: 25
red:
  rp: 15
  sp-lost: 0
  replenished: false
  units:
    1A: {at: ovash, sp: 10, status: active}
    1B: {at: ovash, sp: 10, status: active}
    1C: {at: ovash, sp: 10, status: active}
    2A: {at: port-selim, sp: 10, status: active}
    2B: {at: port-selim, sp: 10, status: active}
    2C: {at: port-selim, sp: 10, status: active}
    T1: {at: port-selim, sp: 12, status: active}
    T2: {at: port-selim, sp: 12, status: active}
    T3: {at: port-selim, sp: 12, status: active}
    V1: {at: port-selim, sp: 10, status: active}
    V2: {at: port-selim, sp: 10, status: active}
    V3: {at: port-selim, sp: 10, status: active}
  convoys:
    C1: {at: port-selim, depleted: false}
    C2: {at: ovash, depleted: false}
orange:
  rp: 5
spaces:
  karsu-city:
    oppose: true
    underground: {L1: 2}
  eskar:
    oppose: true
    underground: {L1: 2}
  ardesh:
    oppose: true
    underground: {L1: 1}
  gokdar:
    oppose: true
    bases: 1
    underground: {L1: 2}
  orzan:
    oppose: true
    underground: {L1: 1}
  kuzgan:
    oppose: true
    underground: {L1: 1}
  chamlin:
    oppose: true
    underground: {L1: 1}
  tavan-plateau:
    bases: 1
    underground: {L1: 1}
  marches:
    underground: {L1: 1}
