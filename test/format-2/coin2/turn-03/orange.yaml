# Drafted by the bot "doctrine".
turn: 3
operations:
  - RALLY in Khost, Andarab, Khinjan and Nahrin
  - TAX Nahrin, Khinjan, Khost and Andarab
  - RALLY in Khost (for a Base), Andarab, Khinjan and Nahrin
  - LIBERATE Doshi
