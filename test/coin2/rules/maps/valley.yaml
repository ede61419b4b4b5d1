# An invented map, which a case plays on unless it names another.
#
#   refuge - city - farms - woods - peak - haven        Three roads leave gate:
#               \   /  \                                  high-road, to woods
#               gate   desert                             low-road and track, which meet at bridge,
#                                                         and bridge leads to woods and peak
format: 1
system: coin2
name: Valley
seed: valley
spaces:
  gate: { kind: province, population: 2, convoy-entry: true, adjacent: [city, farms] }
  city: { kind: province, population: 3, stronghold: true, adjacent: [farms] }
  farms: { kind: province, population: 2, adjacent: [woods] }
  woods: { kind: province, population: 1, terrain: forest, adjacent: [peak] }
  peak: { kind: province, population: 1, terrain: mountain }
  desert: { kind: province, adjacent: [farms] }
  haven: { kind: sanctuary, adjacent: [peak] }
  refuge: { kind: sanctuary, population: 2, adjacent: [city] }
  high-road: { kind: loc, economy: 2, adjacent: [gate, woods] }
  low-road: { kind: loc, economy: 1, adjacent: [gate, bridge] }
  track: { kind: loc, adjacent: [gate, bridge] }
  bridge: { kind: loc, adjacent: [woods, peak] }
units:
  1A: { strength: 10 }
  1B: { strength: 10 }
  1C: { strength: 10 }
  1D: { name: Full strength left to the default }
  T1: { strength: 12 }
  T2: { strength: 12, type: tank, toe: { T-62: 10, BTR-70: 2 } }
  G1: { name: Large enough for any ratio, strength: 240 }
  V1: { strength: 10, air-assault: true }
  V2: { strength: 10, air-assault: true }
  V3: { strength: 10, air-assault: true }
  V4: { strength: 10, air-assault: true }
