turn: 4
orders:
  1MC: {night-attack: C3, attach: [katyushas, sturmoviks]}
  34GD: {reserve: all}
  41GD: {reserve: all}
  2MC: {move: D2}
