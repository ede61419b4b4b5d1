# Drafted by the bot "doctrine".
turn: 1
operations:
  - MARCH 1A, 1B and 1C to Mirabad
  - MARCH 2A and 2B to Safed Koh
  - SUPPRESS Safed Koh and Mirabad
  - LOGISTICS
activate: [2A, 2B, 1A, 1B, 2C, T1, 3A, V2, V1, 1C, T2, T3]
