# An invented map, small enough for RED to win on. No link leads to cove.
format: 1
system: coin2
name: Isle
seed: isle
spaces:
  port: { kind: province, population: 2, convoy-entry: true, adjacent: [hills] }
  hills: { kind: province, population: 8, terrain: mountain }
  coast-road: { kind: loc, economy: 1, adjacent: [port, hills] }
  cove: { kind: sanctuary }
units:
  1A: { strength: 10 }
  1B: { strength: 10 }
