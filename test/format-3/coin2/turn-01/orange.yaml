turn: 1
operations:
  - rally: [hills]
word: first-word-of-orange-is-29-long-now
