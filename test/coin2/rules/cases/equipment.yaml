# T2 has 12 SP in 10 T-62 and 2 BTR-70. Each ASSAULT here is at 4:1, on one IF.

SP follow from the vehicles left, and the state keeps the count:
  rulings: [M15, M8]
  before: &tanks
    red: { units: { T2: { at: farms, sp: 12, status: active } } }
    spaces: { farms: { active: { L1: 1 } } }
  red: &assault { operations: [assault: farms] }
  umpire:
    battles:
      red-1: { vehicles-lost: { T2: { t 62: 1, BTR-70: 2 } }, ifs: { L1: 0 }, report: "https://example.org/aar" }
  after:
    red: { rp: 14, sp-lost: 3, units: { T2: { sp: 9, vehicles-lost: { T-62: 1, BTR-70: 2 } } } }
    spaces: { farms: gone }
  says: ["to 75% by losing 1 T-62 and 2 BTR-70 (3 SP lost)", "example.org/aar"]

Simulated losses fall in proportion, and leave no count in the state:
  rulings: [M15]
  before: *tanks
  red: *assault
  after:
    red: { rp: 14, sp-lost: 4, units: { T2: { sp: 8 } } }
    spaces: { farms: gone }
  says: 8 left, in 7 T-62 and 1 BTR-70

They fall on what was counted, and bring nothing back:
  rulings: [M15]
  before:
    red: { units: { T2: { at: farms, sp: 10, status: active, vehicles-lost: { BTR-70: 2 } } } }
    spaces: { farms: { active: { L1: 1 } } }
  red: *assault
  after:
    red: { rp: 14, sp-lost: 4, units: { T2: { sp: 6, vehicles-lost: { T-62: 4 } } } }
    spaces: { farms: gone }

A multiplied loss takes further vehicles:
  rulings: [M15]
  before: *tanks
  red: *assault
  umpire: { battles: { red-1: { vehicles-lost: { T2: { BTR-70: 2 } }, ifs: { L1: 0 }, multiplier: 2 } } }
  after:
    red: { rp: 14, sp-lost: 4, units: { T2: { sp: 8, vehicles-lost: { T-62: 2, BTR-70: 2 } } } }
    spaces: { farms: gone }

REPLENISH restores the TOE, also where too little is missing to show in SP:
  rulings: [M15, F13]
  campaign: { units: { T2: { toe: { T-62: 30, BTR-70: 10 } } } }
  before:
    red:
      units: { T2: { at: farms, sp: 12, status: active, vehicles-lost: { T-62: 1 } } }
      convoys: { C1: { at: farms } }
  red: { operations: [replenish: farms] }
  after:
    meter: 24
    red: { rp: 14, replenished: true, units: { T2: { vehicles-lost: gone } }, convoys: { C1: { depleted: true } } }

An MU cannot lose vehicles that it did not bring:
  rulings: [M15]
  before:
    red: { units: { T2: { at: farms, sp: 8, status: active } } }
    spaces: { farms: { active: { L1: 1 } } }
  red: *assault
  umpire: { battles: { red-1: { vehicles-lost: { T2: { T-62: 8 } }, ifs: { L1: 0 } } } }
  refused: went in with 7 T-62 and cannot lose 8

A result gives vehicles or a percentage:
  rulings: [M15]
  before: *tanks
  red: *assault
  umpire: { battles: { red-1: { units: { T2: 50 }, vehicles-lost: { T2: { T-62: 1 } }, ifs: { L1: 0 } } } }
  refused: Keep one of the two

Vehicles are counted only in an MU with a TOE:
  rulings: [M15]
  umpire: { battles: { red-1: { vehicles-lost: { 1A: { T-62: 1 } } } } }
  refused: 1A has no toe

A state cannot have more SP than its vehicles make:
  rulings: [M15]
  before: { red: { units: { T2: { at: farms, sp: 12, vehicles-lost: { T-62: 4, BTR-70: 2 } } } } }
  refused: its vehicles make 6

A first state needs only where things stand:
  rulings: [M14]
  rules: { meter: { top: 30 } }
  before:
    { meter: gone, red: { units: { T1: { at: farms }, T2: { at: gate, vehicles-lost: { T-62: 4, BTR-70: 2 } } } } }
  after:
    meter: 30
    red: { rp: 13, units: { T1: { sp: 12, status: active }, T2: { sp: 6, status: active } } }
