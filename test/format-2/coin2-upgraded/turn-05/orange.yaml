turn: 5
operations:
  - rally: [Baghlan, Khinjan]
word: almond
