turn: 3
operations:
  - rally: [Khost, Nahrin, Khinjan]
  - reinforce: Khost
  - tax: [Khost, Andarab, Nahrin]
  - offensive: Sud Altar
redeploy: later
word: apricot
