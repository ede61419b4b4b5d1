turn: 4
operations:
  - march: {to: Nahrin, from: {Khost: 3}}
  - rally: [Nahrin, Baghlan, Khinjan]
  - ambush: {in: Nahrin, target: convoy, with: 2}
  - offensive: Nahrin
word: walnut
