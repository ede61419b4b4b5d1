battles:
  C3:
    hexes: ["4,17 highway", "8,26 mill", "11,10 cemetery", "14,21 square", "17,30 farm", "19,15 station"]
    set-up: true
    held: 1
    other-points: -120
    losses:
      9TB: {armour: 32}
      1MB: {infantry: 110, armour: 8}
      2MB: {infantry: 70, armour: 4}
      PR6: {armour: 10}
      PG3: {infantry: 35}
      PG4: {infantry: 50, armour: 5}
    disordered: [1MB]
