# Drafted by the bot "doctrine".
turn: 6
operations:
  - RALLY in Nahrin (for a Base), Khinjan and Khost
  - TAX Khinjan, Khost and Andarab
  - MARCH to Baghlan Municiple with 11 IFs from Nahrin
  - LIBERATE Baghlan Municiple
