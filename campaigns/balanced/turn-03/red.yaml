# Drafted by the bot "doctrine".
turn: 3
operations:
  - LOGISTICS
  - SUPPRESS Sangar
  - SORTIE by 2A
  - SORTIE by T1
activate: [2A, 2B, T1, T2, 2C, T3, 3A, V2, V1]
