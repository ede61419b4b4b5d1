turn: 4
light: dusk
figures:
  A:
    spotted: contact
    wound: combat-ineffective
    suppression: 15
    tempo: 0
    hits: [{tokens: 1, suppression: 5}]
    down: true
    cover: 20
    spent: {assault-rifle: 1}
  B:
    spotted: engaged
    wound: lightly-wounded
    suppression: 48
    tempo: 0
    hits: [{tokens: 2, suppression: 14}]
    down: true
    cover: 20
    spent: {lsw: 3}
  C:
    spotted: undetected
    wound: unharmed
    suppression: 26
    tempo: 0
    cover: 20
  D:
    spotted: contact
    wound: unharmed
    suppression: 11
    tempo: 0
    fired: [lmg]
    in: truck
    role: gunner
  W:
    spotted: contact
    wound: unharmed
    suppression: 26
    tempo: 0
    concealment: 20
    ran: true
    spent: {smg: 1}
  X:
    spotted: undetected
    wound: unharmed
    suppression: 0
    tempo: 0
    cover: 20
    fired: [rpg-airburst]
    spent: {assault-rifle: 2, rpg-airburst: 1}
  "Y":
    spotted: confirmed
    wound: unharmed
    suppression: 32
    tempo: 0
    cover: 20
    overhead: true
    spent: {mmg: 2}
  Z:
    spotted: engaged
    wound: heavily-wounded
    suppression: 60
    tempo: 0
    cover: 30
    spent: {assault-rifle: 3}
vehicles:
  truck:
    speed: 0
    spent: {lmg: 6}
sight:
  A:
    B: 5
    C: touching
    truck: 1
  B:
    C: 5
    X: 26
    "Y": 28
    truck: 4
  C:
    truck: 1
  W:
    truck: 19
  X:
    "Y": 8
    truck: 24
  "Y":
    Z: 4
    truck: 25
