turn: 7
operations:
  - rally: [Orzan, Kuzgan, Isirga]
  - march: {to: Isirga, from: {Eskar: {underground: {L2: 2}}}}
  - march: {to: Chamlin, from: {Isirga: 2}}
  - liberate: Chamlin
