turn: 3
operations:
  - march: {convoy: C1, to: Baghlan}
  - march: {units: [1A, 1B], to: Nahrin}
  - logistics
  - sortie: {unit: 1A}
activate: [1A, 1B, 1C, 2A, T2, T3, V1, V2, V3]
redeploy: {2A: Baghlan}
