turn: 3
orders:
  1MC: {move: D2}
  34GD: {reserve: 103R, attach: at-guns, retreat: D3}
  80GD: {reserve: all}
  41GD: {reserve: 124R, retreat: D1}
replace: {1MC: 80GD}
