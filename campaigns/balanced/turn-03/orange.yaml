# Drafted by the bot "doctrine".
turn: 3
operations:
  - MARCH to Mirabad with 6 IFs from Sangar
  - LIBERATE Mirabad
  - RALLY in Mirabad
  - REINFORCE in Mirabad
