# How RED finds and strikes IFs: SWEEP, SORTIE, ROUTE CLEARANCE and AIRSTRIKE.

SWEEP by 10 SP finds one IF:
  rulings: [H1]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { underground: { L1: 3 } } }
  red: { operations: [sweep: farms] }
  after:
    red: { rp: 10 } # 8 - 3 cost + 6 PASS - 1 upkeep
    spaces: { farms: { underground: { L1: 2 }, active: { L1: 1 } } }

SWEEP adds up the ACTIVE SP and finds the weakest IFs:
  rulings: [H1, H2]
  before:
    red:
      rp: 8
      units:
        1A: { at: farms, sp: 10, status: active }
        1B: { at: farms, sp: 8, status: active }
        1C: { at: farms, sp: 10, status: inactive }
    spaces: { farms: { underground: { L1: 1, L2: 1, L1R: 2, L2R: 1 } } }
  red: { operations: [sweep: farms] }
  after:
    red: { rp: 9 } # 8 - 3 cost + 6 PASS - 2 upkeep
    spaces: { farms: { underground: { L1: 0, L2: 0, L1R: 1 }, active: { L1: 1, L2: 1, L1R: 1 } } }

SWEEP works alike in forest and mountains, at 3 RP a province:
  rulings: [E12]
  before:
    red:
      rp: 8
      units: { T1: { at: woods, sp: 12, status: active }, G1: { at: peak, sp: 12, status: active } }
    spaces: { woods: { underground: { L1: 3 } }, peak: { underground: { L1: 3 } } }
  red: { operations: [sweep: [woods, peak]] }
  after:
    red: { rp: 6 } # 8 - 6 cost + 6 PASS - 2 upkeep
    spaces:
      { woods: { underground: { L1: 1 }, active: { L1: 2 } }, peak: { underground: { L1: 1 }, active: { L1: 2 } } }

A SWEEP too weak to find anyone is still charged:
  rulings: [C6]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 5, status: active } }
    spaces: { farms: { underground: { L1: 1 } } }
  red: { operations: [sweep: farms] }
  after:
    red: { rp: 10 } # 8 - 3 cost + 6 PASS - 1 upkeep

SWEEP passes over provinces with nobody to find or nobody to look, and a repeat:
  rulings: [C4, C6, A8]
  before:
    red:
      rp: 8
      units:
        1A: { at: gate, sp: 10, status: active }
        1B: { at: city, sp: 10, status: inactive }
        1C: { at: farms, sp: 10, status: active }
    spaces: { gate: { active: { L1: 1 } }, city: { underground: { L1: 1 } }, farms: { underground: { L1: 2 } } }
  red: { operations: [sweep: [gate, city, farms, farms]] }
  after:
    red: { rp: 9 } # 8 - 3 cost + 6 PASS - 2 upkeep
    spaces: { farms: { underground: { L1: 1 }, active: { L1: 1 } } }

SWEEP stops where the RP do:
  rulings: [C4]
  before:
    red:
      rp: 5
      units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: woods, sp: 10, status: active } }
    spaces: { farms: { underground: { L1: 1 } }, woods: { underground: { L1: 1 } } }
  red: { operations: [sweep: [woods, farms]] }
  after:
    red: { rp: 6 } # 5 - 3 cost + 6 PASS - 2 upkeep
    spaces: { woods: { underground: { L1: 0 }, active: { L1: 1 } } }

A second SWEEP in another phase finds more:
  rulings: [A8]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { underground: { L1: 3 } } }
  red: { operations: [sweep: farms, sweep: farms] }
  after:
    red: { rp: 5 } # 8 - 6 cost + 4 PASS - 1 upkeep
    spaces: { farms: { underground: { L1: 1 }, active: { L1: 2 } } }

SWEEP on a LoC is a PASS:
  rulings: [C1]
  before:
    red:
      rp: 5
      units: { 1A: { at: track, sp: 10, status: active } }
    spaces: { track: { underground: { L1: 1 } } }
  red: { operations: [sweep: track] }
  after:
    red: { rp: 12 } # 5 + 8 PASS - 1 upkeep

A SORTIE moves, sweeps and fights with its one MU:
  rulings: [H3, H4, D17, D1]
  before:
    red:
      rp: 8
      units: { T1: { at: gate, sp: 12, status: active }, 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { underground: { L1: 5 } } }
  red: { operations: [sortie: { unit: T1, to: farms }] }
  # T1 finds 2 IFs and attacks them at 12 to 6.
  after:
    red:
      rp: 10 # 8 - 2 cost + 6 PASS - 2 upkeep
      sp-lost: 4
      units: { T1: { at: farms, sp: 8 } }
    spaces: { farms: { underground: { L1: 3 } } }

A SORTIE works on a LoC:
  rulings: [H4, E7]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
    spaces: { track: { underground: { L1: 2 } } }
  red: { operations: [sortie: { unit: 1A, to: track }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { 1A: { at: track, sp: 6 } }
    spaces: { track: { underground: { L1: 1 } } }

A pinned MU makes its SORTIE where it stands:
  rulings: [H3]
  before:
    red:
      rp: 8
      units: { 1A: { at: peak, sp: 10, status: active } }
    spaces: { peak: { active: { L1: 1 } }, woods: { underground: { L1: 1 } } }
  red: { operations: [sortie: { unit: 1A, to: woods }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { 1A: { sp: 6 } }
    spaces: { peak: { active: { L1: 0 } } }

So does an air assault MU:
  rulings: [H3, G12]
  before:
    red:
      rp: 8
      units: { V1: { at: farms, sp: 10, status: active } }
    spaces: { farms: { underground: { L1: 1 } }, woods: { underground: { L1: 1 } } }
  red: { operations: [sortie: { unit: V1, to: woods }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { V1: { sp: 6 } }
    spaces: { farms: { underground: { L1: 0 } } }

A SORTIE sent too far is a PASS, even for an MU that would have stayed:
  rulings: [H3]
  before:
    red:
      rp: 5
      units: { 1A: { at: peak, sp: 10, status: active }, V1: { at: farms, sp: 10, status: active } }
    spaces: { peak: { active: { L1: 1 } }, farms: { underground: { L1: 1 } } }
  red: { operations: [sortie: { unit: 1A, to: gate }, sortie: { unit: V1, to: peak }] }
  after:
    red: { rp: 11 } # 5 + 8 PASS - 2 upkeep

A SORTIE may name the MU's own space:
  rulings: [H3]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { underground: { L1: 1 } } }
  red: { operations: [sortie: { unit: 1A, to: farms }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { 1A: { sp: 6 } }
    spaces: { farms: { underground: { L1: 0 } } }

A SORTIE into an empty space is charged, and does not attack IFs that come later:
  rulings: [H5]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { woods: { active: { L1: 1 } } }
  orange: { operations: [pass, march: { to: farms, from: { woods: all } }] }
  red: { operations: [sortie: { unit: 1A, to: farms }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: farms } }
    orange: { rp: 7 } # 5 + 1 PASS - 1 cost + 2 PASS
    spaces: { woods: { active: { L1: 0 } }, farms: { active: { L1: 1 } } }

A SORTIE is a PASS with neither a move nor an IF, or by an INACTIVE MU:
  rulings: [H5, H8]
  before:
    red:
      rp: 5
      units: { 1A: { at: gate, sp: 10, status: active }, 1B: { at: farms, sp: 10, status: inactive } }
    spaces: { farms: { active: { L1: 1 } } }
  red: { operations: [sortie: { unit: 1A }, sortie: { unit: 1B }] }
  after:
    red: { rp: 12 } # 5 + 8 PASS - 1 upkeep

A SORTIE's battle lapses if its MU moves on, though others stay:
  rulings: [D17]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: farms, sp: 10, status: active } }
    spaces: { farms: { underground: { L1: 1 } } }
  red: { operations: [sortie: { unit: 1A }, march: { units: 1A, to: gate }] }
  after:
    red:
      rp: 6 # 8 - 4 cost + 4 PASS - 2 upkeep
      units: { 1A: { at: gate } }
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 1 } } }

ROUTE CLEARANCE finds an IF for each 2 SP and fights as on open ground:
  rulings: [H1, H6, E7]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 9, status: active } }
    spaces: { track: { underground: { L1: 6 } } }
  red: { operations: [route-clearance: { loc: track, unit: 1A }] }
  # 4 IFs are found. 9 to 12 is 1:1 in an uncontrolled space.
  after:
    red:
      rp: 12 # 8 - 1 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { 1A: { at: track, sp: 3 } }
    spaces: { track: { underground: { L1: 2 } } }

The uncontrolled 1:1 row holds on a LoC even where the IFs are stronger:
  rulings: [E7, B5]
  before:
    red:
      rp: 8
      units: { G1: { at: gate, sp: 20, status: active } }
    spaces: { track: { underground: { L1: 8 } } }
  red: { operations: [route-clearance: { loc: track, unit: G1 }] }
  after:
    red:
      rp: 12 # 8 - 1 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { G1: { at: track, sp: 14 } }
    spaces: { track: { underground: { L1: 0 }, active: { L1: 3 } } }

Of several LoCs cleared, the first is assaulted:
  rulings: [H7]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active }, 1B: { at: gate, sp: 10, status: active } }
    spaces: { track: { underground: { L1: 1 } }, low-road: { underground: { L1: 1 } } }
  red: { operations: [route-clearance: [{ loc: track, unit: 1A }, { loc: low-road, unit: 1B }]] }
  after:
    red:
      rp: 10 # 8 - 2 cost + 6 PASS - 2 upkeep
      sp-lost: 4
      units: { 1A: { at: track, sp: 6 }, 1B: { at: low-road } }
    spaces: { track: { underground: { L1: 0 } }, low-road: { underground: { L1: 0 }, active: { L1: 1 } } }

"`assault` picks another":
  rulings: [H7]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active }, 1B: { at: gate, sp: 10, status: active } }
    spaces: { track: { underground: { L1: 1 } }, low-road: { underground: { L1: 1 } } }
  red:
    operations:
      - route-clearance: [{ loc: track, unit: 1A }, { loc: low-road, unit: 1B, assault: true }]
  after:
    red:
      rp: 10 # 8 - 2 cost + 6 PASS - 2 upkeep
      sp-lost: 4
      units: { 1A: { at: track }, 1B: { at: low-road, sp: 6 } }
    spaces: { track: { underground: { L1: 0 }, active: { L1: 1 } }, low-road: { underground: { L1: 0 } } }

If the marked LoC is not cleared, its MU is still free and the ASSAULT falls elsewhere:
  rulings: [H6, H7]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
    spaces: { track: { underground: { L1: 1 } } }
  red:
    operations:
      - route-clearance: [{ loc: low-road, unit: 1A, assault: true }, { loc: track, unit: 1A }]
  after:
    red:
      rp: 12 # 8 - 1 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { 1A: { at: track, sp: 6 } }
    spaces: { track: { underground: { L1: 0 } } }

An MU clears one LoC in an operation, and may be on it already:
  rulings: [H6]
  before:
    red:
      rp: 8
      units: { 1A: { at: track, sp: 10, status: active } }
    spaces: { track: { underground: { L1: 1 } }, bridge: { underground: { L1: 1 } } }
  red: { operations: [route-clearance: [{ loc: track, unit: 1A }, { loc: bridge, unit: 1A }]] }
  after:
    red:
      rp: 12 # 8 - 1 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { 1A: { sp: 6 } }
    spaces: { track: { underground: { L1: 0 } } }

A LoC listed twice gets one try, even if that fails:
  rulings: [A8]
  before:
    red:
      rp: 5
      units: { 1A: { at: gate, sp: 10, status: inactive }, 1B: { at: gate, sp: 10, status: active } }
    spaces: { track: { underground: { L1: 1 } } }
  red: { operations: [route-clearance: [{ loc: track, unit: 1A }, { loc: track, unit: 1B }]] }
  after:
    red: { rp: 12 } # 5 + 8 PASS - 1 upkeep

ROUTE CLEARANCE stops where the RP do:
  rulings: [C4]
  before:
    red:
      rp: 1
      units: { 1A: { at: gate, sp: 10, status: active }, 1B: { at: gate, sp: 10, status: active } }
    spaces: { track: { underground: { L1: 1 } }, low-road: { underground: { L1: 1 } } }
  red:
    operations:
      - route-clearance: [{ loc: track, unit: 1A }, { loc: low-road, unit: 1B, assault: true }]
  after:
    red:
      rp: 4 # 1 - 1 cost + 6 PASS - 2 upkeep
      sp-lost: 4
      units: { 1A: { at: track, sp: 6 } }
    spaces: { track: { underground: { L1: 0 } } }

Distant, air assault, INACTIVE and pinned MUs clear nothing:
  rulings: [H6, H8, G12]
  before:
    red:
      rp: 5
      units:
        1A: { at: gate, sp: 10, status: active }
        V1: { at: woods, sp: 10, status: active }
        1B: { at: woods, sp: 10, status: inactive }
        1C: { at: peak, sp: 10, status: active }
    spaces: { peak: { active: { L1: 1 } }, bridge: { underground: { L1: 1 } } }
  red:
    operations:
      - route-clearance: { loc: bridge, unit: 1A }
      - route-clearance: { loc: bridge, unit: V1 }
      - route-clearance: { loc: bridge, unit: 1B }
      - route-clearance: { loc: bridge, unit: 1C }
  after:
    red: { rp: 10 } # 5 + 8 PASS - 3 upkeep

A province cannot be cleared as a route:
  rulings: [H6]
  before:
    red:
      rp: 5
      units: { 1A: { at: gate, sp: 10, status: active } }
    spaces: { farms: { underground: { L1: 1 } } }
  red: { operations: [route-clearance: { loc: farms, unit: 1A }] }
  after:
    red: { rp: 12 } # 5 + 8 PASS - 1 upkeep

AIRSTRIKE needs no MU, kills the weakest ACTIVE IFs and brings OPPOSE:
  rulings: [H8, H10, H13, E15]
  before:
    red: { rp: 8 }
    spaces: { farms: { underground: { L1: 1 }, active: { L1: 1, L2: 1, L1R: 2, L2R: 1 } } }
  red: { operations: [airstrike: farms] }
  umpire: { rolls: { red-1: 3 } }
  after:
    red: { rp: 12 } # 8 - 2 cost + 6 PASS
    spaces: { farms: { oppose: true, active: { L1: 0, L2: 0, L1R: 1 } } }

What is left of the roll reaches neither hidden IFs nor Bases, and mountains do not help:
  rulings: [H10, H11, E12]
  before:
    red: { rp: 8 }
    spaces:
      peak: { oppose: true, bases: 1, active: { L1: 4 } }
      woods: { bases: 1, active: { L1: 1 }, underground: { L1: 1 } }
  red: { operations: [airstrike: peak, airstrike: woods] }
  umpire: { rolls: { red-1: 5, red-2: 6 } }
  after:
    red: { rp: 8 } # 8 - 4 cost + 4 PASS
    spaces: { peak: { active: { L1: 0 } }, woods: { oppose: true, active: { L1: 0 } } }

Each AIRSTRIKE has the roll named for its phase:
  rulings: [A10]
  before:
    red: { rp: 8 }
    spaces: { farms: { active: { L1: 9 } }, woods: { active: { L1: 9 } } }
  red: { operations: [pass, airstrike: farms, pass, airstrike: woods] }
  umpire: { rolls: { red-1: 6, red-2: 1, red-4: 4 } }
  after:
    red: { rp: 8 } # 8 + 2 PASS - 2 cost + 2 PASS - 2 cost
    spaces: { farms: { oppose: true, active: { L1: 8 } }, woods: { oppose: true, active: { L1: 5 } } }

AIRSTRIKE destroys one unguarded Base:
  rulings: [H11]
  before:
    red: { rp: 8 }
    spaces: { farms: { bases: 2 } }
  red: { operations: [airstrike: farms] }
  umpire: { rolls: { red-1: 6 } }
  after:
    red: { rp: 12 } # 8 - 2 cost + 6 PASS
    spaces: { farms: { oppose: true, bases: 1 } }

AIRSTRIKE on a LoC leaves no marker:
  rulings: [H13]
  before:
    red: { rp: 8 }
    spaces: { track: { active: { L1: 2 } } }
  red: { operations: [airstrike: track] }
  umpire: { rolls: { red-1: 1 } }
  after:
    red: { rp: 12 } # 8 - 2 cost + 6 PASS
    spaces: { track: { active: { L1: 1 } } }

AIRSTRIKE is a PASS on an empty space, on hidden IFs and on a sanctuary:
  rulings: [H12, G14, M10]
  before:
    red: { rp: 5 }
    spaces: { woods: { bases: 1, underground: { L1: 1 } }, haven: { bases: 1 } }
  red: { operations: [airstrike: farms, airstrike: woods, airstrike: haven] }
  after:
    red: { rp: 13 } # 5 + 8 PASS

AIRSTRIKE kills before the battle, which then undoes a SUPPRESS:
  rulings: [H9]
  before:
    red:
      rp: 15
      units: { G1: { at: farms, sp: 30, status: active } }
    spaces: { farms: { active: { L1: 12 } } }
  red: { operations: [airstrike: farms, suppress: farms, assault: farms] }
  umpire: { rolls: { red-1: 4 } }
  # 8 IFs are left, so RED controls farms and attacks at 30 to 24.
  after:
    red:
      rp: 5 # 15 - 11 cost + 2 PASS - 1 upkeep
      sp-lost: 6
      units: { G1: { sp: 24 } }
    spaces: { farms: { oppose: true, active: { L1: 3 } } }

So does an OFFENSIVE:
  rulings: [H9]
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 30, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1: 2 } } }
  orange: { operations: [offensive: farms] }
  red: { operations: [airstrike: farms, suppress: farms] }
  umpire: { rolls: { red-1: 1 } }
  after:
    red: { rp: 5 } # 8 - 6 cost + 4 PASS - 1 upkeep
    orange: { rp: 8 } # 5 - 2 cost + 3 PASS + 2 refund
    spaces: { farms: { oppose: true, active: { L1: 0 } } }

The SUPPRESS stands if the battle lapses:
  rulings: [H9, D6]
  before:
    red:
      rp: 15
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L1: 1 } } }
  red: { operations: [assault: farms, airstrike: farms, suppress: farms] }
  umpire: { rolls: { red-2: 1 } }
  after:
    red: { rp: 5 } # 15 - 11 cost + 2 PASS - 1 upkeep
    spaces: { farms: { active: { L1: 0 } } }

It stands after an AMBUSH too:
  rulings: [H9]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1: 1 }, underground: { L1: 1 } } }
  orange: { operations: [ambush: { in: farms, target: mu }] }
  red: { operations: [airstrike: farms, suppress: farms] }
  umpire: { rolls: { red-1: 1 } }
  after:
    red: { rp: 5 } # 8 - 6 cost + 4 PASS - 1 upkeep
    orange: { rp: 8 } # 5 - 1 cost + 3 PASS + 1 refund
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 0 } } }
