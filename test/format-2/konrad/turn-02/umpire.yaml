battles:
  B2:
    hexes: ["20,10 pithead", "23,19 bridge", "25,30 brickworks", "29,13 power station", "32,22 church", "36,16 ridge"]
    set-up: true
    held: 6
    other-points: 290
    losses:
      PR11: {armour: 9}
      PG114: {infantry: 45}
      103R: {infantry: 190}
      105R: {infantry: 130}
  C1:
    hexes: ["21,12 pass", "24,24 manor", "27,6 hill 310", "30,17 village", "33,29 sawmill", "37,11 road bend"]
    set-up: true
    held: 6
    other-points: 170
    losses:
      PR6: {armour: 8}
      PG3: {infantry: 30}
      PG394: {infantry: 40}
      124R: {infantry: 260, armour: 9}
    disordered: [124R]
notes: 3rd Panzer held every hex at Bajna, but its third regiment had raised the price of the pass.
