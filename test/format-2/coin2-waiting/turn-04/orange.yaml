turn: 4
operations:
  - rally: [Nahrin, Khost, {base: Andarab}]
  - rally: [Andarab, Khinjan]
  - march: {to: Nahrin, from: {Khost: 3}}
  - tax: [Khost, Andarab]
