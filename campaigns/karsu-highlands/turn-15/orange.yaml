turn: 15
operations:
  - liberate: Ovash
  - march: {to: Ilgen, from: {Orzan: 3}}
  - liberate: Ilgen
  - ambush: {in: Port Selim, target: convoy}
