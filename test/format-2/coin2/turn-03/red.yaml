# Drafted by the bot "doctrine".
turn: 3
operations:
  - AIR LIFT V1, V2 and V3 to Khost
  - LOGISTICS
  - SUPPRESS Khost and Nahrin
  - SORTIE by 1C to Doshi
activate: [T1, 1A, 1C, 2A, 2B, 2C, T2, T3]
