# Drafted by the bot "search".
turn: 1
operations:
  - tax: [safed-koh, sangar, shahrak]
  - march: {to: shahrak, from: {mirabad: 1, safed-koh: 1}}
  - rally: [sangar, {base: border}]
  - rally: [safed-koh]
