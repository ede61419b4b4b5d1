engagements:
  crossroads:
    winner: coalition
    vp: {coalition: 8, insurgents: 0}
  pass:
    winner: coalition
    vp: {coalition: 10, insurgents: 6}
    casualties:
      SF: {kia: 1, serious: 2}
      1C: {pow: 1}
    cell-losses: {G5: 2}
