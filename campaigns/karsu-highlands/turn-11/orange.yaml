turn: 11
operations:
  - liberate: Uzun Pass
  - march: {to: Iron Gate, from: {Ardesh: 3}}
  - march: {to: Darvand, from: {Ilgen: 1}}
  - tax: [Eskar, Ardesh, Gokdar]
