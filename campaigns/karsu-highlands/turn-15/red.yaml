turn: 15
operations:
  - logistics
  - suppress: Kavak
  - sweep: Kavak
  - assault: Kavak
activate: none
