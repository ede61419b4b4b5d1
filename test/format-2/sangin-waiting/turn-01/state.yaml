turn: 1
figures:
  B:
    cover: 20
  C:
    in: truck
    role: driver
  D:
    in: truck
    role: gunner
  W:
    spotted: covert
  X:
    spotted: hidden
    concealment: 20
  Y:
    cover: 20
    overhead: true
  Z:
    cover: 20
    fired: assault-rifle
sight:
  A:
    B: 4
    W: 11
    Z:
      range: 22
      near: W
    truck: 12
  B:
    W: 13
    Y: 28
    Z: 24
    truck: 9
  W:
    Z: 11
  X:
    Y: 5
  Y:
    Z: 7
