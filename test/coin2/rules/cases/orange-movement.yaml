# ORANGE's MARCH: exposure, sanctuaries, and what must be left behind.

MARCH gathers IFs from several neighbours for 1 RP, and three stay hidden:
  rulings: [I11, I12, I14]
  before:
    orange: { rp: 5 }
    spaces: { gate: { underground: { L1: 1 } }, city: { underground: { L2: 1 } }, woods: { underground: { L1R: 1 } } }
  orange: { operations: [march: { to: farms, from: { gate: all, city: all, woods: all } }] }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces:
      gate: { underground: { L1: 0 } }
      city: { underground: { L2: 0 } }
      woods: { underground: { L1R: 0 } }
      farms: { underground: { L1: 1, L2: 1, L1R: 1 } }

MARCH onto a LoC is free, and no PASS:
  rulings: [I11]
  before:
    orange: { rp: 0 }
    spaces: { gate: { underground: { L1: 1 } } }
  orange: { operations: [march: { to: track, from: { gate: all } }] }
  after:
    orange: { rp: 3 } # 0 + 3 PASS
    spaces: { gate: { underground: { L1: 0 } }, track: { underground: { L1: 1 } } }

MARCH to a province is a PASS with no RP:
  rulings: [I11, C3]
  before:
    orange: { rp: 0 }
    spaces: { gate: { underground: { L1: 1 } } }
  orange: { operations: [march: { to: farms, from: { gate: all } }] }
  after:
    orange: { rp: 4 } # 0 + 4 PASS

IFs move one step, even by road:
  rulings: [I13]
  before:
    orange: { rp: 5 }
    spaces: { gate: { underground: { L1: 1 } }, track: { underground: { L1: 1 } } }
  orange:
    operations:
      - march: { to: bridge, from: { gate: all } }
      - march: { to: peak, from: { track: all } }
  after:
    orange: { rp: 9 } # 5 + 4 PASS

A starting space that is no neighbour is ignored:
  rulings: [I17]
  before:
    orange: { rp: 5 }
    spaces: { gate: { underground: { L1: 1 } }, peak: { underground: { L1: 3 } } }
  orange: { operations: [march: { to: farms, from: { peak: all, gate: all } }] }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { gate: { underground: { L1: 0 } }, farms: { underground: { L1: 1 } } }

A number takes hidden IFs first, the strongest of them first:
  rulings: [A6]
  before:
    orange: { rp: 5 }
    spaces: { gate: { underground: { L1: 1, L2: 1, L1R: 1 }, active: { L2R: 1 } } }
  orange: { operations: [march: { to: farms, from: { gate: 2 } }] }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { gate: { underground: { L2: 0, L1R: 0 } }, farms: { underground: { L2: 1, L1R: 1 } } }

It goes on to the strongest ACTIVE ones:
  rulings: [A6]
  before:
    orange: { rp: 5 }
    spaces: { gate: { underground: { L1: 1 }, active: { L2: 1, L1R: 1 } } }
  orange: { operations: [march: { to: farms, from: { gate: 2 } }] }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces:
      { gate: { underground: { L1: 0 }, active: { L1R: 0 } }, farms: { underground: { L1: 1 }, active: { L1R: 1 } } }

A group by type takes as many as are there:
  rulings: [A6]
  before:
    orange: { rp: 5 }
    spaces: { gate: { underground: { L1: 2 }, active: { L1: 2, L2: 2 } } }
  orange:
    operations:
      - march: { to: farms, from: { gate: { underground: { L1: 5, L2: 1 }, active: { L2: 1 } } } }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces:
      { gate: { underground: { L1: 0 }, active: { L2: 1 } }, farms: { underground: { L1: 2 }, active: { L2: 1 } } }

A MARCH of nobody is a PASS:
  rulings: [I17]
  before:
    orange: { rp: 5 }
    spaces: { gate: { underground: { L1: 1 } } }
  orange: { operations: [march: { to: farms, from: { gate: 0, city: all } }] }
  after:
    orange: { rp: 9 } # 5 + 4 PASS

Four movers are exposed, whatever they came from, and those already there are not:
  rulings: [I14]
  before:
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 2 } }, peak: { underground: { L1: 2 } }, woods: { underground: { L2: 1 } } }
  orange: { operations: [march: { to: woods, from: { farms: all, peak: all } }] }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 } }, peak: { underground: { L1: 0 } }, woods: { active: { L1: 4 } } }

IFs already there do not add to the number:
  rulings: [I14]
  before:
    orange: { rp: 5 }
    spaces: { gate: { underground: { L1: 3 } }, farms: { underground: { L1: 5 } } }
  orange: { operations: [march: { to: farms, from: { gate: all } }] }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { gate: { underground: { L1: 0 } }, farms: { underground: { L1: 8 } } }

MUs of either status do, also on a LoC:
  rulings: [I14]
  before:
    red: { units: { 1A: { at: track, sp: 10, status: active }, 1B: { at: track, sp: 10, status: inactive } } }
    orange: { rp: 5 }
    spaces: { gate: { underground: { L1: 2 } } }
  orange: { operations: [march: { to: track, from: { gate: all } }] }
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 8 } # 5 + 3 PASS
    spaces: { gate: { underground: { L1: 0 } }, track: { active: { L1: 2 } } }

Mountains expose nobody and hide nobody:
  rulings: [I15]
  before:
    red: { units: { 1A: { at: peak, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { woods: { underground: { L1: 5 }, active: { L1: 1 } } }
  orange: { operations: [march: { to: peak, from: { woods: all } }] }
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces:
      { woods: { underground: { L1: 0 }, active: { L1: 0 } }, peak: { underground: { L1: 5 }, active: { L1: 1 } } }

A sanctuary hides any number, and takes reinforcement but not level:
  rulings: [I16, I11]
  before:
    orange: { rp: 5 }
    spaces: { peak: { active: { L1: 2, L1R: 1, L2R: 1 }, underground: { L2R: 1 } } }
  orange: { operations: [march: { to: haven, from: { peak: all } }] }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces:
      peak: { underground: { L2R: 0 }, active: { L1: 0, L1R: 0, L2R: 0 } }
      haven: { underground: { L1: 3, L2: 2 } }

Leave-behind x0, from ORANGE control to none, with nothing for mountains:
  rulings: [I17, G2]
  before:
    red: { units: { 1A: { at: peak, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { peak: { active: { L1R: 2 } } }
  orange: { operations: [march: { to: woods, from: { peak: all } }] }
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { peak: { active: { L1R: 0 } }, woods: { active: { L1R: 2 } } }

Leave-behind x1, from ORANGE control to RED control, holds the weakest:
  rulings: [I17, G2]
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: gate, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1R: 3, L2R: 1 } } }
  orange: { operations: [march: { to: gate, from: { farms: all } }] }
  # 10 SP must stay, which takes two L1R.
  after:
    red: { rp: 13 } # 15 - 2 upkeep
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { active: { L1R: 2, L2R: 0 } }, gate: { active: { L1R: 1, L2R: 1 } } }

IFs that stay anyway count as the rearguard, and INACTIVE MUs need none:
  rulings: [I17]
  before:
    red:
      units:
        1A: { at: farms, sp: 10, status: active }
        1B: { at: farms, sp: 10, status: inactive }
        1C: { at: gate, sp: 10, status: active }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L2: 2 }, active: { L1R: 1 } } }
  orange: { operations: [march: { to: gate, from: { farms: { active: { L1R: 1 } } } }] }
  after:
    red: { rp: 13 } # 15 - 2 upkeep
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { active: { L1R: 0 } }, gate: { active: { L1R: 1 } } }

Leave-behind x2, from RED control to RED control, holds only ACTIVE reinforced IFs:
  rulings: [I17, I14]
  before:
    red: { units: { G1: { at: farms, sp: 30, status: active }, 1A: { at: gate, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1R: 1, L1: 1 }, underground: { L1R: 1 } } }
  orange: { operations: [march: { to: gate, from: { farms: all } }] }
  # Two IFs really move. With one MU that makes 3, so the hidden one stays hidden.
  after:
    red: { rp: 13 } # 15 - 2 upkeep
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces:
      { farms: { underground: { L1R: 0 }, active: { L1: 0 } }, gate: { underground: { L1R: 1 }, active: { L1: 1 } } }

Leave-behind x1, from RED control to none, can hold everyone:
  rulings: [I17, G2]
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1R: 1 } } }
  orange: { operations: [march: { to: woods, from: { farms: all } }] }
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 9 } # 5 + 4 PASS

Leaving a LoC needs no rearguard:
  rulings: [I17]
  before:
    red: { units: { 1A: { at: track, sp: 10, status: active }, 1B: { at: gate, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { track: { active: { L1R: 1 } } }
  orange: { operations: [march: { to: gate, from: { track: all } }] }
  after:
    red: { rp: 13 } # 15 - 2 upkeep
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { track: { active: { L1R: 0 } }, gate: { active: { L1R: 1 } } }

A pending ASSAULT adds 1:
  rulings: [G3, G4, I17]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1R: 3 } } }
  orange: { operations: [pass, march: { to: woods, from: { farms: all } }] }
  red: { operations: [assault: farms] }
  # Two L1R stay, and die at 10 to 18.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    orange: { rp: 7 } # 5 + 1 PASS - 1 cost + 2 PASS
    spaces: { farms: { active: { L1R: 0 } }, woods: { active: { L1R: 1 } } }

It adds nothing once its MU has gone:
  rulings: [G4]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active }, V1: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1R: 3 } } }
  orange: { operations: [pass, pass, march: { to: woods, from: { farms: all } }] }
  red: { operations: [sortie: { unit: V1 }, air-lift: { units: V1, to: gate }] }
  after:
    red:
      rp: 5 # 8 - 5 cost + 4 PASS - 2 upkeep
      units: { V1: { at: gate } }
    orange: { rp: 7 } # 5 + 2 PASS - 1 cost + 1 PASS
    spaces: { farms: { active: { L1R: 0 } }, woods: { active: { L1R: 3 } } }
