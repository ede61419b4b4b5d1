# Drafted by the bot "doctrine".
turn: 2
operations:
  - AIR LIFT V1 and V2 to Gulzar
  - LOGISTICS
  - MARCH 1A, 1B and 1C to Sangar
  - MARCH T1 and T2 to Mirabad
activate: [1A, 1B, 1C, 2A, T1, 2C, T3, 3A, V2, V1]
