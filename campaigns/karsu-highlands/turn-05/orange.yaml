turn: 5
operations:
  - march: {to: Ardesh, from: {Gokdar: 3}}
  - tax: [Eskar, Ardesh]
  - march: {to: Isirga, from: {Eskar: 1}}
  - liberate: Isirga
