# Drafted by the bot "search".
turn: 4
operations:
  - march: {units: [1A, 1C, 2A], to: safed-koh}
  - march: {units: [T1, T2], to: shahrak}
  - suppress: [safed-koh]
  - logistics
activate: [1A, 1B, 1C, V1, V2, V3, 2A, T1, T2]
