turn: 3
light: day
figures:
  A:
    spotted: contact
    wound: combat-ineffective
    suppression: 15
    tempo: 0
    down: true
    spent: {assault-rifle: 1}
  B:
    spotted: engaged
    wound: unharmed
    suppression: 44
    tempo: 0
    hits: [{tokens: 2, low-armour-pen: 2, suppression: 8}]
    down: true
    cover: 20
    fired: [lsw]
    spent: {lsw: 2}
  C:
    spotted: undetected
    wound: unharmed
    suppression: 25
    tempo: 0
  D:
    spotted: contact
    wound: unharmed
    suppression: 13
    tempo: 0
    fired: [lmg]
    in: truck
    role: gunner
  W:
    spotted: undetected
    wound: unharmed
    suppression: 0
    tempo: 0
    concealment: 10
    fired: [smg]
    spent: {smg: 1}
  X:
    spotted: undetected
    wound: unharmed
    suppression: 0
    tempo: 0
    cover: 20
    fired: [assault-rifle]
    spent: {assault-rifle: 2}
  "Y":
    spotted: confirmed
    wound: unharmed
    suppression: 45
    tempo: 0
    cover: 20
    overhead: true
    fired: [mmg]
    spent: {mmg: 2}
  Z:
    spotted: engaged
    wound: unharmed
    suppression: 20
    tempo: 0
    cover: 20
    fired: [assault-rifle]
    spent: {assault-rifle: 3}
vehicles:
  truck:
    speed: 0
    spent: {lmg: 4}
sight:
  A:
    B: 4
    W: 8
    Z: 22
    truck: 5
  B:
    W: 10
    X: 26
    "Y": 28
    Z: 24
    truck: 4
  W:
    truck: 11
  X:
    "Y": 8
    truck: 24
  "Y":
    Z: 7
    truck: {range: 25, checked: true}
unmeasured:
  sight: [C]
  cover: [C]
  bystanders: true
last-moves:
  C: "moves for 1 AP: the side of Sgt A"
  W: "moves for 2 AP: the market stalls"
  X: "moves for 2 AP: the orchard wall"
  truck: "drives at speed 2: up the street to the well"
