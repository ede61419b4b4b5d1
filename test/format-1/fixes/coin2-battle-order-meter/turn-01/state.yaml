format: 1
turn: 1
meter: 1
red:
  rp: 15
  sp-lost: 19
  units:
    A: {at: vale, sp: 10, status: active}
    B: {at: hill, sp: 10, status: active}
orange: {rp: 5}
spaces: {vale: {oppose: true, active: {L1: 2}}, hill: {active: {L1: 2}}}
