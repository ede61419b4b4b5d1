# An invented map. Nobody has an income unless a case gives one, so that a case sees spending alone.
#
#   base ==== ford ==== town ==== mill        ==== road
#     \       /          |                    ---- trail
#       farm --- pass -- hill -- wood -- cave
#                                 |
#                              village
format: 3
first-state: exact
system: firefly
seed: valley
areas:
  base: { base: true, roads: [ford], trails: [farm] }
  ford: { roads: [town], trails: [farm] }
  farm: { trails: [pass] }
  town: { kind: settlement, roads: [mill], trails: [hill] }
  mill: { kind: settlement }
  hill: { trails: [pass, wood] }
  wood: { trails: [cave, village] }
  cave: {}
  village: { kind: settlement }
  pass: { kind: infiltration-route }
squads:
  A: {}
  B: { quality: d6 }
  SF: { quality: d10, special-forces: true }
assets:
  uav: { name: UAV, cost: 5 }
  medic: { cost: 2 }
rules: { coin-income: 0, coin-per-settlement: 0, growth-per-route: 0 }
