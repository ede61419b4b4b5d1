# Drafted by the bot "search".
turn: 1
operations:
  - air-lift: {units: [V1], to: gulzar}
  - air-lift: {units: [V2], to: sangar}
  - suppress: [sangar, gulzar]
  - logistics
activate: [1A, V1, V2, 1B, 1C, 2A, T1, T2]
