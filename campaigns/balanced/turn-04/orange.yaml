# Drafted by the bot "search".
turn: 4
operations:
  - march: {to: shahrak, from: {mirabad: 1, safed-koh: 5}}
  - rally: [{base: sangar}]
  - liberate: [shahrak]
  - rally: [{base: shahrak}, safed-koh]
