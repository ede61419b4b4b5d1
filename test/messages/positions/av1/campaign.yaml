# An invented map: the rules name only Sud Altar and Baghlan Municiple.
format: 1
system: coin2
name: Altar Valley
seed: altar-valley
spaces:
  sud-altar: { name: Sud Altar, kind: province, population: 2, convoy-entry: true, adjacent: [baghlan, doshi] }
  baghlan: { name: Baghlan Municiple, kind: province, population: 3, stronghold: true, adjacent: [doshi, nahrin] }
  doshi: { name: Doshi, kind: province, population: 2, adjacent: [nahrin, khinjan] }
  nahrin: { name: Nahrin, kind: province, population: 2, terrain: forest, adjacent: [khinjan, khost] }
  khinjan: { name: Khinjan, kind: province, population: 1, terrain: mountain, adjacent: [andarab] }
  khost: { name: Khost, kind: province, population: 2, terrain: mountain, adjacent: [andarab, frontier] }
  andarab: { name: Andarab, kind: province, population: 1, terrain: mountain, adjacent: [frontier] }
  frontier: { name: The Frontier, kind: sanctuary }
  north-highway: { name: North Highway, kind: loc, economy: 2, adjacent: [sud-altar, baghlan, nahrin-road] }
  nahrin-road: { name: Nahrin Road, kind: loc, economy: 2, adjacent: [baghlan, nahrin] }
  south-highway: { name: South Highway, kind: loc, economy: 1, adjacent: [sud-altar, doshi, doshi-road] }
  doshi-road: { name: Doshi Road, kind: loc, economy: 1, adjacent: [doshi, nahrin] }
units:
  1A: { strength: 10 }
  1B: { strength: 10 }
  1C: { strength: 10 }
  2A: { strength: 10 }
  2B: { strength: 10 }
  2C: { strength: 10 }
  T1: { name: 1st Tank Company, strength: 12 }
  T2: { name: 2nd Tank Company, strength: 12 }
  T3: { name: 3rd Tank Company, strength: 12 }
  V1: { strength: 10, air-assault: true }
  V2: { strength: 10, air-assault: true }
  V3: { strength: 10, air-assault: true }
