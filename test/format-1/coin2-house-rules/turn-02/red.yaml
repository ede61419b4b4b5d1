# Drafted by the bot "search".
turn: 2
operations:
  - sortie: {unit: 1B, to: shahrak}
  - logistics
  - march: {units: [1A, 1C, 2A], to: mirabad}
  - suppress: [shahrak, mirabad]
activate: [1A, 1B, T1, V1, V2, 1C, 2A, T2, V3]
