engagements:
  tangi:
    winner: coalition
    vp: {coalition: 10, insurgents: 5}
    casualties:
      1B: {serious: 1}
      N1: {kia: 2, serious: 1}
