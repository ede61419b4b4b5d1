turn: 2
operations:
  - sweep: [valley]
activate: all
