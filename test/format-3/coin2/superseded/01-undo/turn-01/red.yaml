turn: 1
operations:
  - logistics
activate: all
