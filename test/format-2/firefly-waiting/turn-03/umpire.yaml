engagements:
  sarband:
    winner: insurgents
    vp: {coalition: 4, insurgents: 12}
    casualties:
      1A: {kia: 2, serious: 2}
      MG: {serious: 1}
    cell-losses: {G2: 1}
