# Drafted by the bot "doctrine".
turn: 5
operations:
  - MARCH to Khost with 2 IFs from Nahrin, 12 IFs from Andarab and 2 IFs from The Frontier
  - RALLY in Khost, Nahrin (for a Base) and Andarab
  - MARCH to Nahrin with 1 IF from Baghlan Municiple and 16 IFs from Khost
  - REINFORCE in Khost
