# Drafted by the bot "doctrine".
turn: 5
operations:
  - SORTIE by T2 to Baghlan Municiple
  - SORTIE by V1
  - LOGISTICS
  - SUPPRESS Baghlan Municiple, Khost and Nahrin
activate: [T2, V1, V2, V3, 2C, 1A, 1B, 1C]
