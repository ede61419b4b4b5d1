# Drafted by the bot "search".
turn: 2
operations:
  - rally: [{base: safed-koh}, {base: shahrak}]
  - tax: [safed-koh]
  - rally: [mirabad, border]
  - march: {to: sangar, from: {mirabad: 1, safed-koh: 2, border: 2}}
