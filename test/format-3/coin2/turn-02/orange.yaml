turn: 2
operations:
  - tax: [hills]
