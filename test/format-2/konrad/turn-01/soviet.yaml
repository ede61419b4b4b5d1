turn: 1
orders:
  80GD: {attach: at-guns, retreat: C2}
  34GD: {reserve: 105R, attach: katyushas, retreat: C3}
  41GD: {move: C1, reserve: all}
  1MC: {move: C3}
