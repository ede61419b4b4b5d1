turn: 1
operations:
  - rally: [khost, andarab]
  - tax: [khost]
  - pass
  - pass
commit:
  baghlan: all
word: 2e7b8-03c9a-f272b-acc10-0a5b0-0a32e
