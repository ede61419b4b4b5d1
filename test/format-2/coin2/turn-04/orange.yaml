# Drafted by the bot "doctrine".
turn: 4
operations:
  - MARCH to Nahrin with 3 IFs from Khost
  - MARCH to Baghlan Municiple with 1 IF from Nahrin
  - LIBERATE Baghlan Municiple, Khost and Nahrin
  - REINFORCE in Andarab
