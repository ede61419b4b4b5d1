turn: 2
operations:
  - rally: [Baghlan, Khost]
  - march: {to: Sud Altar, from: {Doshi: all}}
  - ambush: {in: Sud Altar, target: convoy}
  - tax: [Khost, Andarab]
commit: {Baghlan: all}
word: mulberry
