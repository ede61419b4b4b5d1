# Drafted by the bot "doctrine".
turn: 2
operations:
  - RALLY in Khost (for a Base), Andarab (for a Base), Nahrin, Baghlan Municiple and Khinjan
  - TAX Baghlan Municiple, Nahrin, Khinjan, Khost and Andarab
  - MARCH to Doshi with 2 IFs from Baghlan Municiple, 2 IFs from Nahrin and 2 IFs from Khinjan
  - RALLY in Khost, Andarab, Nahrin, Khinjan and Baghlan Municiple
