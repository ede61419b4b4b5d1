turn: 6
operations:
  - march: {to: Iron Gate, from: {Ardesh: 3}}
  - offensive: Iron Gate
  - rally: [Ardesh, Eskar, Isirga, Orzan]
  - rally: {base: Orzan}
