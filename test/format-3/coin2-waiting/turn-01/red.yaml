turn: 1
operations:
  - march: {units: [1A, 1B], to: valley}
  - sweep: [valley]
  - assault: valley
activate: all
word: first-word-of-red-is-29-long-now
