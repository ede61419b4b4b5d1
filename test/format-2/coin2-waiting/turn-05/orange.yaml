turn: 5
operations:
  - reinforce: Andarab
  - march: {to: Nahrin, from: {Khost: 4}}
  - offensive: Nahrin
  - rally: [Khost, Andarab, Nahrin]
