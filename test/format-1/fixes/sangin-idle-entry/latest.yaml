turn: 2
light: day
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
  Z:
    spotted: contact
    wound: heavily-wounded
    suppression: 60
    tempo: 0
sight:
  A:
    B: 4
    Z: 10
