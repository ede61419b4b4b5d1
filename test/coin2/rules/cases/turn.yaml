# The order of a turn, Resource Points, control and ACTIVATE.

Unused phases are paid as PASSes, and holding a province pays nothing:
  rulings: [A7, C9, J1]
  before:
    red:
      rp: 3
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 2 }
    spaces: { farms: { underground: { L1: 1 } } }
  after:
    red: { rp: 10 } # 3 + 8 PASS - 1 upkeep
    orange: { rp: 6 } # 2 + 4 PASS

A written PASS pays the same:
  rulebook: PASS
  before:
    red: { rp: 0 }
    orange: { rp: 0 }
  orange: { operations: [pass, pass] }
  red: { operations: [pass] }
  after:
    red: { rp: 8 } # 0 + 8 PASS
    orange: { rp: 4 } # 0 + 4 PASS

Each side runs four operations, and a piece may move in each:
  rulings: [A1, G11]
  before:
    red:
      rp: 9
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { refuge: { underground: { L1: 1 } } }
  orange:
    operations:
      - march: { to: city, from: { refuge: all } }
      - march: { to: gate, from: { city: all } }
      - march: { to: farms, from: { gate: all } }
      - march: { to: woods, from: { farms: all } }
  red:
    operations:
      - march: { units: 1A, to: city }
      - march: { units: 1A, to: farms }
      - march: { units: 1A, to: woods }
      - march: { units: 1A, to: peak }
  after:
    red:
      rp: 0 # 9 - 8 cost - 1 upkeep
      units: { 1A: { at: peak } }
    orange: { rp: 1 } # 5 - 4 cost
    spaces: { refuge: { underground: { L1: 0 } }, woods: { underground: { L1: 1 } } }

ORANGE goes first, even with the meter at 25, and so escapes an AIRSTRIKE:
  rulings: [A2, C1]
  before:
    red: { rp: 5 }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1: 1 } } }
  orange: { operations: [march: { to: woods, from: { farms: all } }] }
  red: { operations: [airstrike: farms] }
  after:
    red: { rp: 13 } # 5 + 8 PASS
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { active: { L1: 0 } }, woods: { active: { L1: 1 } } }

An order may count on what an earlier phase brings about:
  rulings: [A5, A6]
  before:
    orange: { rp: 5 }
    spaces: { farms: { oppose: true } }
  orange: { operations: [rally: farms, march: { to: woods, from: { farms: all } }, liberate: woods] }
  after:
    orange: { rp: 3 } # 5 - 3 cost + 1 PASS
    spaces: { woods: { oppose: true, underground: { L1: 1 } } }

RP over the cap are lost before they can be spent:
  rulings: [C7]
  before:
    red:
      rp: 14
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 15 }
    spaces: { gate: { oppose: true }, farms: { oppose: true } }
  orange: { operations: [pass, pass, pass, rally: farms] }
  red: { operations: [pass, pass, pass, suppress: gate] }
  after:
    red: { rp: 10 } # 14 + 6 PASS - 5 over the cap - 4 cost - 1 upkeep
    orange: { rp: 14 } # 15 + 3 PASS - 3 over the cap - 1 cost
    spaces: { gate: { oppose: false }, farms: { underground: { L1: 1 } } }

There is no credit, and an order that cannot be paid for is a PASS:
  rulings: [C1, C3]
  before:
    red:
      rp: 4
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 1 }
    spaces: { farms: { active: { L1: 1 } } }
  orange: { operations: [offensive: farms] }
  red: { operations: [assault: farms] }
  after:
    red: { rp: 11 } # 4 + 8 PASS - 1 upkeep
    orange: { rp: 5 } # 1 + 4 PASS

The income of a failed order can pay for the next:
  rulings: [C1]
  before:
    red:
      rp: 2
      units: { 1A: { at: gate, sp: 10, status: active } }
    spaces: { gate: { oppose: true } }
  red: { operations: [suppress: gate, suppress: gate] }
  after:
    red: { rp: 3 } # 2 + 2 PASS - 4 cost + 4 PASS - 1 upkeep
    spaces: { gate: { oppose: false } }

A phase's orders see the control that it began with:
  rulings: [B1]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { oppose: true }, city: { underground: { L1: 4 } } }
  orange: { operations: [march: { to: farms, from: { city: all } }] }
  red: { operations: [suppress: farms] }
  after:
    red: { rp: 9 } # 8 - 4 cost + 6 PASS - 1 upkeep
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { city: { underground: { L1: 0 } }, farms: { oppose: false, active: { L1: 4 } } }

One phase later the same SUPPRESS fails:
  rulings: [B1, B6]
  before:
    red:
      rp: 5
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { oppose: true }, city: { underground: { L1: 4 } } }
  orange: { operations: [march: { to: farms, from: { city: all } }] }
  red: { operations: [pass, suppress: farms] }
  after:
    red: { rp: 12 } # 5 + 8 PASS - 1 upkeep
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { city: { underground: { L1: 0 } }, farms: { active: { L1: 4 } } }

UNDERGROUND IFs count in full for control:
  rulings: [B2]
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 4 } } }
  orange: { operations: [liberate: farms] }
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { oppose: true } }

Equal strengths leave a province to neither side:
  rulings: [B3]
  before:
    red:
      rp: 5
      units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: woods, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { oppose: true, underground: { L2: 2 } }, woods: { underground: { L2: 2 } } }
  orange: { operations: [liberate: woods] }
  red: { operations: [suppress: farms] }
  after:
    red: { rp: 11 } # 5 + 8 PASS - 2 upkeep
    orange: { rp: 9 } # 5 + 4 PASS

Control ends when the last piece leaves:
  rulings: [B3]
  before:
    red:
      rp: 5
      units: { 1A: { at: gate, sp: 10, status: active } }
    spaces: { gate: { oppose: true } }
  red: { operations: [march: { units: 1A, to: city }, suppress: gate] }
  after:
    red:
      rp: 8 # 5 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: city } }

One L1 controls a province against any INACTIVE garrison:
  rulings: [B2, B4]
  before:
    red: { units: { G1: { at: farms, sp: 60, status: inactive } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 1 } } }
  orange: { operations: [liberate: farms] }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { oppose: true } }

Nobody controls a LoC or a sanctuary:
  rulings: [B5]
  before:
    orange: { rp: 5 }
    spaces: { track: { underground: { L1: 1 } }, haven: { underground: { L1: 1 } } }
  orange: { operations: [liberate: [track, haven]] }
  after:
    orange: { rp: 9 } # 5 + 4 PASS

Taking a province does not change its support:
  rulings: [B7]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { oppose: true }, peak: { underground: { L1: 1 } } }
  orange: { operations: [march: { to: woods, from: { peak: all } }] }
  red: { operations: [march: { units: 1A, to: farms }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: farms } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { peak: { underground: { L1: 0 } }, woods: { underground: { L1: 1 } } }

Unguarded Convoys are captured at the check, in time to fund the next phase:
  rulings: [B1, F4]
  before:
    red: { convoys: { C1: { at: farms }, C2: { at: farms, depleted: true } } }
    orange: { rp: 1 }
    spaces: { woods: { underground: { L1: 1 } } }
  orange: { operations: [march: { to: farms, from: { woods: all } }, liberate: farms] }
  after:
    red: { convoys: { C1: gone, C2: gone } }
    orange: { rp: 13 } # 1 - 1 cost + 12 captured - 1 cost + 2 PASS
    spaces: { woods: { underground: { L1: 0 } }, farms: { oppose: true, underground: { L1: 1 } } }

An INACTIVE MU is enough to prevent a capture:
  rulings: [F4]
  before:
    red:
      units: { 1A: { at: farms, sp: 10, status: inactive } }
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 4 } } }
  after:
    orange: { rp: 9 } # 5 + 4 PASS

A Convoy can leave in the phase in which IFs arrive:
  rulings: [B1, F4, F7]
  before:
    red:
      rp: 8
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { woods: { underground: { L1: 1 } } }
  orange: { operations: [march: { to: farms, from: { woods: all } }] }
  red: { operations: [march: { convoy: C1, to: gate }] }
  after:
    red:
      rp: 12 # 8 - 2 cost + 6 PASS
      convoys: { C1: { at: gate } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { woods: { underground: { L1: 0 } }, farms: { underground: { L1: 1 } } }

Nothing is captured at the start of a turn:
  rulings: [B1]
  before:
    red:
      rp: 8
      convoys: { C1: { at: farms } }
    spaces: { farms: { underground: { L1: 1 } } }
  red: { operations: [march: { convoy: C1, to: gate }] }
  after:
    red:
      rp: 12 # 8 - 2 cost + 6 PASS
      convoys: { C1: { at: gate } }

An MU that passes through destroys unguarded Bases:
  rulings: [I20]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
    spaces: { farms: { bases: 2 } }
  red: { operations: [march: { units: 1A, to: farms }, march: { units: 1A, to: woods }] }
  after:
    red:
      rp: 7 # 8 - 4 cost + 4 PASS - 1 upkeep
      units: { 1A: { at: woods } }
    spaces: { farms: { bases: 0 } }

An INACTIVE MU destroys them too, but one hidden IF protects them:
  rulings: [I20]
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: inactive }, 1B: { at: woods, sp: 10, status: active } } }
    spaces: { farms: { bases: 1 }, woods: { bases: 1, underground: { L1: 1 } } }
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    spaces: { farms: { bases: 0 } }

ACTIVATE pays as listed until the RP run out:
  rulings: [J2, J3]
  before:
    red:
      rp: 11
      units:
        1A: { at: gate, sp: 10, status: active }
        1B: { at: gate, sp: 10, status: inactive }
        1C: { at: gate, sp: 10, status: inactive }
        1D: { at: gate, sp: 10, status: active }
        T1: { at: farms, sp: 12, status: active }
        V1: { at: woods, sp: 10, status: active }
    spaces:
      { gate: { oppose: true }, farms: { oppose: true }, woods: { oppose: true }, peak: { underground: { L1: 1 } } }
  red:
    operations:
      - suppress: [gate, farms]
      - pass
      - pass
      - suppress: woods
    activate: [1C, T1, 1B, 1A]
  after:
    red:
      rp: 0 # 11 - 8 cost + 4 PASS - 4 cost - 3 upkeep
      units:
        1A: { status: inactive }
        1B: { status: active }
        1C: { status: active }
        1D: { status: inactive }
        V1: { status: inactive }
    spaces: { gate: { oppose: false }, farms: { oppose: false }, woods: { oppose: false } }

"`activate: all` pays in campaign order":
  rulings: [J2, A11]
  before:
    red:
      rp: 9
      units:
        1A: { at: gate, sp: 10, status: inactive }
        1B: { at: gate, sp: 10, status: active }
        T1: { at: gate, sp: 12, status: active }
  red:
    operations:
      - march: { units: T1, to: city }
      - march: { units: T1, to: gate }
      - march: { units: T1, to: city }
      - march: { units: T1, to: gate }
    activate: all
  after:
    red:
      rp: 0 # 9 - 8 cost - 1 upkeep
      units: { 1A: { status: active }, 1B: { status: inactive }, T1: { status: inactive } }

"`activate: active` leaves INACTIVE MUs as they are":
  rulings: [J2]
  before:
    red:
      rp: 0
      units: { 1A: { at: gate, sp: 10, status: inactive }, 1B: { at: gate, sp: 10, status: active } }
  red: { activate: active }
  after:
    red: { rp: 7 } # 0 + 8 PASS - 1 upkeep

"`activate: none` costs and earns nothing, and a Convoy keeps nobody ACTIVE":
  rulings: [J1, J6]
  before:
    red:
      rp: 0
      units: { 1A: { at: gate, sp: 10, status: active } }
      convoys: { C1: { at: gate } }
  red: { activate: none }
  after:
    red:
      rp: 8 # 0 + 8 PASS
      units: { 1A: { status: inactive } }

ACTIVATE charges nothing for a destroyed MU, and once for one listed twice:
  rulings: [J2, A8]
  before:
    red:
      rp: 0
      units: { 1B: { at: gate, sp: 10, status: inactive } }
  red: { activate: [1A, 1B, 1B] }
  after:
    red:
      rp: 7 # 0 + 8 PASS - 1 upkeep
      units: { 1B: { status: active } }

An MU is not ACTIVE in the turn that pays for it:
  rulings: [J3, H8]
  before:
    red:
      rp: 2
      units: { 1A: { at: gate, sp: 10, status: inactive } }
  red: { operations: [pass, pass, pass, march: { units: 1A, to: city }], activate: all }
  after:
    red:
      rp: 9 # 2 + 8 PASS - 1 upkeep
      units: { 1A: { status: active } }
