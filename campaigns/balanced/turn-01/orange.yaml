# Drafted by the bot "doctrine".
turn: 1
operations:
  - RALLY in Sangar (for a Base), Safed Koh and Mirabad
  - RALLY in Mirabad (for a Base)
  - RALLY in Sangar and Safed Koh (for a Base)
  - TAX Mirabad, Safed Koh and Sangar
