turn: 3
operations:
  - liberate: Ilgen
  - tax: [Ilgen, Eskar, Gokdar]
  - reinforce: Gokdar
  - rally: [{base: Ardesh}, Ilgen, Kuzgan]
