# Drafted by the bot "doctrine".
turn: 4
operations:
  - MARCH 1A to Doshi
  - SUPPRESS Doshi
  - MARCH 1C, 2A and 2B to Nahrin
  - LOGISTICS
activate: [V1, V2, V3, 1B, 2C, 1A, 1C, 2A, 2B, T1, T2]
