battles:
  B1:
    hexes: ["22,14 castle", "24,17 lake road", "27,9 crossroads", "30,21 station", "33,12 quarry", "35,26 hill 240"]
    set-up: true
    held: 5
    other-points: 210
    losses:
      PR6: {armour: 14}
      PG3: {infantry: 55, armour: 3}
      217R: {infantry: 210}
      230R: {infantry: 150}
    disordered: [217R]
  B2:
    hexes: ["21,8 pithead", "23,19 bridge", "26,27 farm", "29,13 power station", "32,22 church", "36,16 ridge"]
    set-up: true
    held: 3
    other-points: 60
    losses:
      PR11: {armour: 11}
      PG4: {infantry: 70}
      103R: {infantry: 120}
