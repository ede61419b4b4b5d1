turn: 1
operations:
  - tax: [hills]
