turn: 5
operations:
  - reinforce: Andarab
  - march: {to: Khinjan, from: {Andarab: 3}}
  - ambush: {in: Khinjan, target: mu}
  - rally: [Khost, Andarab, Nahrin]
commit: {Nahrin: none}
