turn: 9
operations:
  - liberate: Iron Gate
  - march: {to: Orzan, from: {High Temir: 2}}
  - rally: [{base: Orzan}, Isirga, Kuzgan]
  - reinforce: Ardesh
