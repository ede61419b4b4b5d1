# Drafted by the bot "doctrine".
turn: 2
operations:
  - RALLY in Sangar
  - REINFORCE in Sangar
  - RALLY in Sangar (for a Base)
  - TAX Sangar
