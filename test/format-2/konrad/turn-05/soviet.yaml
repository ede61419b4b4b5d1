turn: 5
hold: [41GD, 2MC, 1MC, 41GD, 34GD]
orders:
  2MC:
    reserve: [5MB, 4MB]
  34GD:
    attach: [at-guns, katyushas, sturmoviks]
    retreat: [D3, E1]
  1MC:
    reserve: [1MB, 2MB]
  41GD:
    reserve: [122R, 124R]
word: 86b26-28567-103b7-a65a3-8aa7e-8e664
