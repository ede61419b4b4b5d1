format: 1
turn: 1
meter: 25
red:
  rp: 15
  sp-lost: 0
  units:
    A: {at: vale, sp: 10, status: active}
    B: {at: vale, sp: 10, status: active}
orange: {rp: 5}
spaces: {vale: {underground: {L1: 6}}}
