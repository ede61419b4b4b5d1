engagements:
  tangi:
    winner: draw
    vp: {coalition: 5, insurgents: 5}
    casualties:
      N2: {kia: 1}
  sarband:
    winner: coalition
    vp: {coalition: 15, insurgents: 2}
    casualties:
      1C: {serious: 1}
    retreat: dam
