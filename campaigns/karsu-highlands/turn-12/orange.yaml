turn: 12
operations:
  - liberate: Darvand
  - march: {to: Iron Gate, from: {Eskar: 5, Ardesh: {underground: {L1R: 2}}}}
  - march: {to: Karsu City, from: {Iron Gate: all}}
  - offensive: Karsu City
