turn: 2
light: day
figures:
  A:
    spotted: contact
    wound: unharmed
    suppression: 15
    tempo: 0
    hits: [{tokens: 2, suppression: 4}, {tokens: 2, suppression: 11}]
    down: true
    fired: [assault-rifle]
    spent: {assault-rifle: 1}
  B:
    spotted: contact
    wound: unharmed
    suppression: 15
    tempo: 0
    cover: 20
    fired: [lsw]
    spent: {lsw: 1}
  C:
    spotted: undetected
    wound: unharmed
    suppression: 0
    tempo: 0
    in: truck
    role: driver
  D:
    spotted: undetected
    wound: unharmed
    suppression: 0
    tempo: 0
    fired: [lmg]
    in: truck
    role: gunner
  W:
    spotted: covert
    wound: unharmed
    suppression: 0
    tempo: 0
    concealment: 10
  X:
    spotted: undetected
    wound: unharmed
    suppression: 0
    tempo: 0
    cover: 20
  "Y":
    spotted: contact
    wound: unharmed
    suppression: 20
    tempo: 0
    cover: 20
    overhead: true
    fired: [mmg]
    spent: {mmg: 1}
  Z:
    spotted: confirmed
    wound: unharmed
    suppression: 18
    tempo: 0
    cover: 20
    fired: [assault-rifle]
    spent: {assault-rifle: 2}
vehicles:
  truck:
    speed: 2
    spent: {lmg: 2}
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
  bystanders: true
last-moves:
  W: "moves for 2 AP: the market stalls"
  X: "moves for 2 AP: the orchard wall"
  truck: "drives at speed 2: up the street to the well"
