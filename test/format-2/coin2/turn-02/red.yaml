# Drafted by the bot "doctrine".
turn: 2
operations:
  - SUPPRESS Baghlan Municiple and Nahrin
  - SORTIE by 1B to Nahrin
  - LOGISTICS
  - MARCH 1A to Sud Altar
activate: [1B, T1, 1A, V3, V2, V1, 1C, 2A, 2B, 2C]
