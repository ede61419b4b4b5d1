actions:
  A-1: "spot Y, shoot Y"
  Z-1: done
  B-1: spot Z
table:
  A-1: {range: seen, cover: 20, concealment: 0, ends: true}
  A-2:
    near: none
  B-1: {range: seen, concealment: 10, ends: true}
rolls:
  spot-A-1: 20
  shot-A-2: 90
modifiers:
  A-2: {amount: -10, reason: smoke}
notes: ["The umpire corrected the cover of Y, first given as 60. The dice are the same."]
