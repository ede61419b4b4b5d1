turn: 10
operations:
  - rally: [Orzan, Iron Gate, Kuzgan]
  - march: {to: Ilgen, from: {Orzan: 2}}
  - liberate: Ilgen
  - march: {to: Uzun Pass, from: {Eskar: 2}}
