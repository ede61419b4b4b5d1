battles:
  C1:
    hexes: ["21,12 pass", "23,27 vineyard", "27,6 hill 310", "30,17 village", "34,20 chapel", "37,11 road bend"]
    set-up: true
    held: 6
    other-points: 280
    losses:
      GR283: {infantry: 60}
      GR284: {infantry: 35}
      122R: {infantry: 180}
  C3:
    hexes: ["20,18 station", "23,9 cemetery", "26,23 square", "29,31 mill", "32,14 highway", "36,21 observatory"]
    set-up: true
    held: 5
    other-points: 140
    losses:
      PR11: {armour: 15}
      PG114: {infantry: 65}
      105R: {infantry: 170}
