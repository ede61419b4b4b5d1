turn: 4
operations:
  - rally: [Ardesh, Orzan, Chamlin, {base: Eskar}]
  - march: {to: Iron Gate, from: {Eskar: 3}}
  - liberate: Iron Gate
  - march: {to: Mine Road, from: {Eskar: 2}}
