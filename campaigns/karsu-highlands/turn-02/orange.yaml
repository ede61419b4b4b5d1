turn: 2
operations:
  - rally: [Eskar, {base: Gokdar}, Orzan]
  - tax: [Eskar, Gokdar, Ardesh]
  - march: {to: Ilgen, from: {Orzan: 2}}
  - rally: [Gokdar, Chamlin]
