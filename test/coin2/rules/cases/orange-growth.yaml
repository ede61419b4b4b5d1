# RALLY, REINFORCE, LIBERATE and TAX.

RALLY recruits one hidden L1 in any OPPOSE province, even RED's:
  rulings: [I1, I3]
  before:
    red: { units: { 1A: { at: woods, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { oppose: true }, woods: { oppose: true } }
  orange: { operations: [rally: [farms, woods]] }
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 1 } }, woods: { underground: { L1: 1 } } }

RALLY fails without OPPOSE and on a LoC:
  rulings: [I1, I22]
  before:
    orange: { rp: 5 }
    spaces: { farms: { bases: 1, underground: { L1: 2 } }, track: { underground: { L1: 2 } } }
  orange: { operations: [rally: farms, rally: track, rally: { base: farms }, rally: { base: track }] }
  after:
    orange: { rp: 9 } # 5 + 4 PASS

With a Base it recruits population plus Bases:
  rulings: [I3]
  before:
    orange: { rp: 5 }
    spaces: { city: { oppose: true, bases: 1 } }
  orange: { operations: [rally: city] }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { city: { underground: { L1: 4 } } }

With two Bases the recruits are L2:
  rulings: [I3]
  before:
    orange: { rp: 5 }
    spaces: { farms: { oppose: true, bases: 2, active: { L1: 1 } } }
  orange: { operations: [rally: farms] }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L2: 4 } } }

"`recruits` can lower the number and cannot raise it":
  rulings: [I3]
  before:
    orange: { rp: 5 }
    spaces: { city: { oppose: true, bases: 1 }, woods: { oppose: true, bases: 1 } }
  orange: { operations: [rally: [{ in: city, recruits: 2 }, { in: woods, recruits: 9 }]] }
  after:
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { city: { underground: { L1: 2 } }, woods: { underground: { L1: 2 } } }

A space that is to recruit nobody is not charged:
  rulings: [I7]
  before:
    orange: { rp: 5 }
    spaces: { city: { oppose: true, bases: 1 } }
  orange: { operations: [rally: { in: city, recruits: 0 }] }
  after:
    orange: { rp: 9 } # 5 + 4 PASS

RALLY works in a sanctuary:
  rulings: [I2]
  before:
    orange: { rp: 5 }
  orange: { operations: [rally: haven] }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { haven: { underground: { L1: 1 } } }

A sanctuary has no population unless the map gives it one:
  rulings: [I2, I3]
  before:
    orange: { rp: 5 }
    spaces: { haven: { bases: 2 }, refuge: { bases: 1 } }
  orange: { operations: [rally: [haven, refuge]] }
  after:
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { haven: { underground: { L2: 2 } }, refuge: { underground: { L1: 3 } } }

A Base costs the two IFs that would be lost first:
  rulings: [I5, E15, I22]
  before:
    orange: { rp: 5 }
    spaces:
      farms: { oppose: true, underground: { L1: 1, L2: 1 }, active: { L2: 1, L1R: 1 } }
      haven: { underground: { L1: 2 } }
  orange: { operations: [rally: [{ base: farms }, { base: haven }]] }
  after:
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces:
      farms: { bases: 1, underground: { L1: 0 }, active: { L2: 0 } }
      haven: { bases: 1, underground: { L1: 0 } }

There is no third Base, and none from one IF:
  rulings: [I5]
  before:
    orange: { rp: 5 }
    spaces:
      farms: { oppose: true, bases: 2, underground: { L1: 2 } }
      woods: { oppose: true, underground: { L1: 1 } }
  orange: { operations: [rally: [{ base: farms }, { base: woods }]] }
  after:
    orange: { rp: 9 } # 5 + 4 PASS

One RALLY cannot both build and recruit in a space, but the next can use the Base:
  rulings: [I4, A8]
  before:
    orange: { rp: 5 }
    spaces: { farms: { oppose: true, bases: 1, underground: { L1: 2 } } }
  orange: { operations: [rally: [{ base: farms }, farms], rally: farms] }
  after:
    orange: { rp: 5 } # 5 - 2 cost + 2 PASS
    spaces: { farms: { bases: 2, underground: { L1: 0, L2: 4 } } }

A second mention is ignored even if the first failed:
  rulings: [A8]
  before:
    orange: { rp: 5 }
    spaces: { farms: { oppose: true } }
  orange: { operations: [rally: [{ base: farms }, farms]] }
  after:
    orange: { rp: 9 } # 5 + 4 PASS

RALLY stops where the RP do:
  rulings: [C4]
  before:
    orange: { rp: 1 }
    spaces: { farms: { oppose: true }, woods: { oppose: true } }
  orange: { operations: [rally: [gate, woods, farms]] }
  after:
    orange: { rp: 3 } # 1 - 1 cost + 3 PASS
    spaces: { woods: { underground: { L1: 1 } } }

The pool of 30 fills spaces as listed, and the rest are free:
  rulings: [I7]
  before:
    orange: { rp: 5 }
    spaces: { haven: { underground: { L1: 28 } }, city: { oppose: true, bases: 1 }, woods: { oppose: true } }
  orange: { operations: [rally: [city, woods]] }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { city: { underground: { L1: 2 } } }

With the pool empty, RALLY is a PASS until an IF is killed:
  rulings: [I7]
  before:
    red: { rp: 8 }
    orange: { rp: 5 }
    spaces: { haven: { underground: { L1: 29 } }, farms: { oppose: true, active: { L1: 1 } } }
  orange: { operations: [rally: farms, rally: farms] }
  red: { operations: [airstrike: farms] }
  umpire: { rolls: { red-1: 1 } }
  after:
    red: { rp: 12 } # 8 - 2 cost + 6 PASS
    orange: { rp: 7 } # 5 + 1 PASS - 1 cost + 2 PASS
    spaces: { farms: { underground: { L1: 1 }, active: { L1: 0 } } }

IFs traded for a Base can be recruited in the same RALLY:
  rulings: [I7, I5]
  before:
    orange: { rp: 5 }
    spaces: { haven: { underground: { L1: 30 } }, city: { oppose: true, bases: 1 } }
  orange: { operations: [rally: [{ base: haven }, city]] }
  after:
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { haven: { bases: 1, underground: { L1: 28 } }, city: { underground: { L1: 2 } } }

An ASSAULT stops later recruiting and building in its province only:
  rulings: [I6, D5]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { oppose: true, underground: { L1: 2 } }, woods: { oppose: true } }
  orange: { operations: [pass, rally: [farms, woods], rally: { base: farms }] }
  red: { operations: [assault: farms] }
  after:
    red: { rp: 8 } # 8 - 5 cost + 6 PASS - 1 upkeep
    orange: { rp: 7 } # 5 + 1 PASS - 1 cost + 2 PASS
    spaces: { woods: { underground: { L1: 1 } } }

A RALLY in the ASSAULT's own phase comes first:
  rulings: [I6, A2]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { oppose: true, underground: { L1: 1 } } }
  orange: { operations: [rally: farms] }
  red: { operations: [assault: farms] }
  after:
    red: { rp: 8 } # 8 - 5 cost + 6 PASS - 1 upkeep
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L1: 2 } } }

An ASSAULT that failed stops nothing:
  rulings: [I6, D5]
  before:
    red:
      rp: 5
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { oppose: true } }
  orange: { operations: [pass, rally: farms] }
  red: { operations: [assault: farms] }
  after:
    red: { rp: 12 } # 5 + 8 PASS - 1 upkeep
    orange: { rp: 7 } # 5 + 1 PASS - 1 cost + 2 PASS
    spaces: { farms: { underground: { L1: 1 } } }

A SORTIE stops RALLY only while its own MU is there:
  rulings: [I6]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 5, status: active }, 1B: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { oppose: true, underground: { L1: 1 } } }
  orange: { operations: [pass, rally: farms, rally: farms] }
  red: { operations: [sortie: { unit: 1A }, march: { units: 1A, to: gate }] }
  after:
    red:
      rp: 6 # 8 - 4 cost + 4 PASS - 2 upkeep
      units: { 1A: { at: gate } }
    orange: { rp: 7 } # 5 + 2 PASS - 1 cost + 1 PASS
    spaces: { farms: { underground: { L1: 2 } } }

REINFORCE upgrades every IF for 2 RP, even under RED control:
  rulings: [I8]
  before:
    red: { units: { G1: { at: farms, sp: 60, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { bases: 1, underground: { L1: 2, L2: 1 }, active: { L1: 1, L1R: 1 } } }
  orange: { operations: [reinforce: farms] }
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0, L2: 0, L1R: 2, L2R: 1 }, active: { L1: 0, L1R: 2 } } }

With two Bases the new ones become L2R, and an old L1R does not:
  rulings: [I9]
  before:
    orange: { rp: 5 }
    spaces: { farms: { bases: 2, underground: { L1: 1, L1R: 1 }, active: { L2: 1 } } }
  orange: { operations: [reinforce: farms] }
  after:
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0, L2R: 1 }, active: { L2: 0, L2R: 1 } } }

REINFORCE fails with no Base, with nobody to upgrade and in a sanctuary:
  rulings: [I8, I10]
  before:
    orange: { rp: 5 }
    spaces:
      farms: { underground: { L1: 1 } }
      woods: { bases: 2, underground: { L1R: 1 } }
      haven: { bases: 1, underground: { L1: 1 } }
  orange: { operations: [reinforce: farms, reinforce: woods, reinforce: haven] }
  after:
    orange: { rp: 9 } # 5 + 4 PASS

LIBERATE costs 1 RP a province and exposes nobody:
  rulings: [I19]
  before:
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 1 } }, woods: { active: { L1: 1 } } }
  orange: { operations: [liberate: [farms, woods]] }
  after:
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { oppose: true }, woods: { oppose: true } }

LIBERATE passes over what it cannot do, and stops where the RP do:
  rulings: [C4, C6, B6]
  before:
    red: { units: { 1A: { at: gate, sp: 10, status: active } } }
    orange: { rp: 1 }
    spaces:
      farms: { oppose: true, underground: { L1: 1 } }
      woods: { underground: { L1: 1 } }
      peak: { underground: { L1: 1 } }
  orange: { operations: [liberate: [gate, city, farms, peak, woods]] }
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 3 } # 1 - 1 cost + 3 PASS
    spaces: { peak: { oppose: true } }

TAX pays population plus Bases and exposes the weakest hidden IF:
  rulings: [C16, C17]
  before:
    orange: { rp: 0 }
    spaces: { city: { bases: 2, underground: { L2: 1, L1R: 1 }, active: { L1: 1 } }, woods: { underground: { L1: 2 } } }
  orange: { operations: [tax: [city, woods]] }
  after:
    orange: { rp: 9 } # 0 + 6 TAX + 3 PASS
    spaces:
      { city: { underground: { L2: 0 }, active: { L2: 1 } }, woods: { underground: { L1: 1 }, active: { L1: 1 } } }

TAX works under RED control where there is OPPOSE, once a province:
  rulings: [C17, A8]
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: gate, sp: 10, status: active } } }
    orange: { rp: 0 }
    spaces: { farms: { oppose: true, underground: { L1: 2 } }, gate: { underground: { L1: 1 } } }
  orange: { operations: [tax: [gate, farms, farms]] }
  after:
    red: { rp: 13 } # 15 - 2 upkeep
    orange: { rp: 5 } # 0 + 2 TAX + 3 PASS
    spaces: { farms: { underground: { L1: 1 }, active: { L1: 1 } } }

TAX fails with no hidden IF, on a LoC and in a sanctuary:
  rulings: [C17]
  before:
    orange: { rp: 5 }
    spaces:
      farms: { oppose: true, active: { L1: 1 } }
      high-road: { underground: { L1: 1 } }
      refuge: { bases: 1, underground: { L1: 1 } }
  orange: { operations: [tax: [farms, high-road, refuge]] }
  after:
    orange: { rp: 9 } # 5 + 4 PASS

A TAX that failed leaves the turn's one use, and a TAX that ran does not:
  rulings: [C8]
  before:
    orange: { rp: 0 }
    spaces: { city: { underground: { L1: 2 } } }
  orange: { operations: [tax: gate, tax: city, tax: city] }
  after:
    orange: { rp: 6 } # 0 + 1 PASS + 3 TAX + 2 PASS
    spaces: { city: { underground: { L1: 1 }, active: { L1: 1 } } }

A TAX worth nothing still exposes an IF, uses the turn's TAX and is no PASS:
  rulings: [C6, C8]
  before:
    orange: { rp: 0 }
    spaces: { desert: { underground: { L1: 1 } }, city: { underground: { L1: 1 } } }
  orange: { operations: [tax: desert, tax: city] }
  after:
    orange: { rp: 3 } # 0 + 3 PASS
    spaces: { desert: { underground: { L1: 0 }, active: { L1: 1 } } }
