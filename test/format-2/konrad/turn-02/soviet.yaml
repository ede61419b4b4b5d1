turn: 2
orders:
  80GD: {move: D2, reserve: all}
  34GD: {attach: [at-guns, sturmoviks], retreat: C3}
  41GD: {reserve: 122R, retreat: D1}
  2MC: {move: B1}
