turn: 8
operations:
  - march: {to: High Temir, from: {Ardesh: 2}}
  - liberate: High Temir
  - march: {to: Iron Gate, from: {Eskar: 2}}
  - ambush: {in: Iron Gate, target: mu}
