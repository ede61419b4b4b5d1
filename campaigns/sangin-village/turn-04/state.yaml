turn: 4
light: dusk
live: [blue]
figures:
  A:
    spotted: contact
    wound: combat-ineffective
    suppression: 15
    tempo: 0
    hits: [{tokens: 1, suppression: 1}]
    down: true
    spent: {assault-rifle: 1}
  B:
    spotted: engaged
    wound: lightly-wounded
    suppression: 42
    tempo: 0
    hits: [{tokens: 2, suppression: 8}]
    down: true
    cover: 20
    spent: {lsw: 2}
  C:
    spotted: undetected
    wound: unharmed
    suppression: 32
    tempo: 0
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
    suppression: 17
    tempo: 0
    concealment: 10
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
    suppression: 33
    tempo: 0
    stance: prone
    cover: 20
    overhead: true
    spent: {mmg: 2}
  Z:
    spotted: engaged
    wound: unharmed
    suppression: 10
    tempo: 0
    spent: {assault-rifle: 3}
vehicles:
  truck:
    speed: 0
    spent: {lmg: 5}
sight:
  A:
    C: touching
  B:
    W: 10
    X: 26
    "Y": 28
    truck: 4
  W:
    truck: {range: 11, checked: true}
  X:
    "Y": 8
    truck: 24
  "Y":
    truck: 25
unseen:
  B: [Z]
unmeasured:
  sight: [A, C, Z]
  cover: [A, C, Z]
  bystanders: true
last-moves:
  A: "is taken along: the cover of the truck"
  C: "moves for 1 AP: the cover of the truck"
  W: "moves for 2 AP: the market stalls"
  X: "moves for 2 AP: the orchard wall"
  Z: "moves for 1 AP: the back of the compound"
  truck: "drives at speed 2: up the street to the well"
