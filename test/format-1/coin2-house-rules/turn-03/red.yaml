# Drafted by the bot "search".
turn: 3
operations:
  - logistics
  - march: {convoy: C1, to: mirabad}
  - march: {convoy: C2, to: gulzar}
  - march: {convoy: C3, to: shahrak}
activate: [1A, 1B, T1, V1, V2, 1C, 2A, T2]
