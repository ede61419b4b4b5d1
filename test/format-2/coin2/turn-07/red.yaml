# Drafted by the bot "random".
turn: 7
operations:
  - PASS
  - PASS
  - LOGISTICS
  - PASS
activate: all
