turn: 2
light: day
live: [blue, red]
figures:
  A:
    spotted: undetected
    wound: unharmed
    suppression: 0
    tempo: 0
    fired: [assault-rifle]
    spent: {assault-rifle: 1}
  B:
    spotted: undetected
    wound: unharmed
    suppression: 0
    tempo: 0
  "Y":
    spotted: contact
    wound: unharmed
    suppression: 0
    tempo: 0
  Z:
    spotted: hidden
    wound: unharmed
    suppression: 0
    tempo: 0
    concealment: 10
seen:
  B: [Z]
unmeasured:
  sight: [A, B, "Y", Z]
  cover: [A, B, "Y"]
  solid-cover: [Z]
  bystanders: true
last-moves:
  "Y": "moves for 1 AP: the wall"
