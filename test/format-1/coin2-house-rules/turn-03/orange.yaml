# Drafted by the bot "search".
turn: 3
operations:
  - reinforce: safed-koh
  - reinforce: safed-koh
  - liberate: [sangar]
  - rally: [{base: sangar}, safed-koh]
