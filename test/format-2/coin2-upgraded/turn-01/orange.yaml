turn: 1
operations:
  - rally: [Baghlan, Nahrin, Andarab, {base: Khost}]
  - tax: [Nahrin, Andarab, Khinjan]
  - rally: [Baghlan, Khost]
  - march: {to: Doshi, from: {Nahrin: 1, Khinjan: all}}
commit: {Baghlan: later}
word: pomegranate
