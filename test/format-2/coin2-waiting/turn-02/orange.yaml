turn: 2
operations:
  - rally: [Nahrin, Khinjan, Andarab]
  - tax: [Khost, Andarab, Khinjan]
  - march: {to: Nahrin, from: {Khost: 2}}
  - rally: [{base: Khinjan}, Khost, Baghlan]
