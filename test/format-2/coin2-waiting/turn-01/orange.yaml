turn: 1
operations:
  - rally: [Baghlan, Andarab, { base: Khost }]
  - tax: [Nahrin, Andarab]
  - march: { to: Doshi Road, from: { Nahrin: all } }
  - rally: Khost
commit: { Baghlan: none }
