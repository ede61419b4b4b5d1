# Drafted by the bot "doctrine".
turn: 6
operations:
  - SORTIE by V2
  - LOGISTICS
  - AIRSTRIKE on Nahrin
  - AIRSTRIKE on Khost
activate: [T2, 1A, 2C, T1, T3]
