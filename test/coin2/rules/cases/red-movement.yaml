# RED's MARCH and AIR LIFT, and what must be left behind.

MARCH takes three MUs to a neighbour for 2 RP:
  rulebook: MARCH
  before:
    red:
      rp: 8
      units:
        1A: { at: gate, sp: 10, status: active }
        1B: { at: gate, sp: 10, status: active }
        1C: { at: gate, sp: 10, status: active }
  red: { operations: [march: { units: [1A, 1B, 1C], to: farms }] }
  after:
    red:
      rp: 9 # 8 - 2 cost + 6 PASS - 3 upkeep
      units: { 1A: { at: farms }, 1B: { at: farms }, 1C: { at: farms } }

Of four MUs listed, the first three go:
  rulings: [C5]
  before:
    red:
      rp: 8
      units:
        1A: { at: gate, sp: 10, status: active }
        1B: { at: gate, sp: 10, status: active }
        1C: { at: gate, sp: 10, status: active }
        1D: { at: gate, sp: 10, status: active }
  red: { operations: [march: { units: [1D, 1C, 1B, 1A], to: farms }] }
  after:
    red:
      rp: 8 # 8 - 2 cost + 6 PASS - 4 upkeep
      units: { 1B: { at: farms }, 1C: { at: farms }, 1D: { at: farms } }

An MU listed twice takes one place:
  rulings: [A8]
  before:
    red:
      rp: 8
      units:
        1A: { at: gate, sp: 10, status: active }
        1B: { at: gate, sp: 10, status: active }
        1C: { at: gate, sp: 10, status: active }
  red: { operations: [march: { units: [1A, 1A, 1B, 1C], to: farms }] }
  after:
    red:
      rp: 9 # 8 - 2 cost + 6 PASS - 3 upkeep
      units: { 1A: { at: farms }, 1B: { at: farms }, 1C: { at: farms } }

The first able MU fixes the starting space, and the price is not reduced:
  rulings: [C5, G12]
  before:
    red:
      rp: 8
      units:
        1B: { at: city, sp: 10, status: inactive }
        1C: { at: gate, sp: 10, status: active }
        1D: { at: city, sp: 10, status: active }
        V1: { at: city, sp: 10, status: active }
  red: { operations: [march: { units: [1A, 1B, V1, 1C, 1D], to: farms }] }
  after:
    red:
      rp: 9 # 8 - 2 cost + 6 PASS - 3 upkeep
      units: { 1C: { at: farms } }

INACTIVE, destroyed and air assault MUs cannot MARCH:
  rulings: [C5, G12, E17]
  before:
    red:
      rp: 5
      units: { 1A: { at: gate, sp: 10, status: inactive }, V1: { at: gate, sp: 10, status: active } }
  red:
    operations:
      - march: { units: 1A, to: farms }
      - march: { units: 1B, to: farms }
      - march: { units: V1, to: farms }
  after:
    red: { rp: 12 } # 5 + 8 PASS - 1 upkeep

A MARCH to where the MU stands is a PASS:
  rulings: [C5]
  before:
    red:
      rp: 5
      units: { 1A: { at: gate, sp: 10, status: active } }
  red: { operations: [march: { units: 1A, to: gate }] }
  after:
    red: { rp: 12 } # 5 + 8 PASS - 1 upkeep

A MARCH never crosses a province:
  rulings: [G7]
  before:
    red:
      rp: 5
      units: { 1A: { at: city, sp: 10, status: active } }
  red: { operations: [march: { units: 1A, to: woods }] }
  after:
    red: { rp: 12 } # 5 + 8 PASS - 1 upkeep

RED cannot enter a sanctuary:
  rulings: [G14]
  before:
    red:
      rp: 5
      units: { 1A: { at: peak, sp: 10, status: active }, V1: { at: peak, sp: 10, status: active } }
  red:
    operations:
      - march: { units: 1A, to: haven }
      - air-lift: { units: V1, to: haven }
      - sortie: { unit: 1A, to: haven }
  after:
    red: { rp: 11 } # 5 + 8 PASS - 2 upkeep

A MARCH follows LoCs for any distance and steps off at the end:
  rulings: [G7]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
  red: { operations: [march: { units: 1A, to: peak }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: peak } }

MUs may end on a LoC, and sabotage does not stop them:
  rulings: [G7, G10]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
    spaces: { low-road: { sabotaged: true }, track: { sabotaged: true } }
  red: { operations: [march: { units: 1A, to: bridge }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: bridge } }

A hidden IF halts a MARCH on its LoC, without a battle:
  rulings: [G9]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
    spaces: { bridge: { underground: { L1: 1 } } }
  red: { operations: [march: { units: 1A, to: peak }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: bridge } }

A longer road that is clear beats a shorter one that is not:
  rulings: [G8]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
    spaces: { high-road: { underground: { L1: 1 } }, low-road: { underground: { L1: 1 } } }
  red: { operations: [march: { units: 1A, to: woods }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: woods } }

With no road clear, the shortest is taken:
  rulings: [G8, G9]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
    spaces: { high-road: { underground: { L1: 1 } }, bridge: { underground: { L1: 1 } } }
  red: { operations: [march: { units: 1A, to: woods }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: high-road } }

Campaign order decides between equal roads:
  rulings: [G8, A11]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
    spaces: { low-road: { underground: { L1: 1 } }, track: { underground: { L1: 1 } } }
  red: { operations: [march: { units: 1A, to: peak }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: low-road } }

An IF at the destination does not make a road count as blocked:
  rulings: [G8]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
    spaces: { low-road: { underground: { L1: 1 } }, bridge: { underground: { L1: 1 } } }
  red: { operations: [march: { units: 1A, to: bridge }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: bridge } }

"`via` is followed even into IFs":
  rulings: [G8, G9]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
    spaces: { track: { underground: { L1: 1 } } }
  red: { operations: [march: { units: 1A, to: woods, via: [track, bridge] }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: track } }

A `via` with a gap, or through a province, is a PASS:
  rulings: [G8, G7]
  before:
    red:
      rp: 5
      units: { 1A: { at: gate, sp: 10, status: active } }
  red:
    operations:
      - march: { units: 1A, to: peak, via: [high-road, bridge] }
      - march: { units: 1A, to: woods, via: farms }
  after:
    red: { rp: 12 } # 5 + 8 PASS - 1 upkeep

"`via` may double back":
  rulings: [G8]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
  red: { operations: [march: { units: 1A, to: woods, via: [track, bridge, low-road, bridge] }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: woods } }

A MARCH that is halted where it began is a PASS:
  rulings: [G8]
  before:
    red:
      rp: 5
      units: { 1A: { at: bridge, sp: 10, status: active } }
    spaces: { bridge: { underground: { L1: 1 } } }
  red: { operations: [march: { units: 1A, to: peak, via: [track, bridge] }] }
  after:
    red: { rp: 12 } # 5 + 8 PASS - 1 upkeep

A Convoy, even depleted, travels by road and leaves its escort behind:
  rulings: [F5, F6]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
      convoys: { C1: { at: gate, depleted: true } }
  red: { operations: [march: { convoy: C1, to: peak }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      convoys: { C1: { at: peak } }

A Convoy cannot end on a LoC or pass an IF:
  rulings: [F5]
  before:
    red:
      rp: 5
      convoys: { C1: { at: gate } }
    spaces: { bridge: { underground: { L1: 1 } } }
  red: { operations: [march: { convoy: C1, to: high-road }, march: { convoy: C1, to: peak }] }
  after:
    red: { rp: 13 } # 5 + 8 PASS

Moving a Convoy that does not exist is a PASS:
  rulings: [C1]
  before:
    red:
      rp: 5
      convoys: { C1: { at: gate } }
  red: { operations: [march: { convoy: C2, to: city }] }
  after:
    red: { rp: 13 } # 5 + 8 PASS

A Convoy is never pinned:
  rulings: [F7]
  before:
    red:
      rp: 8
      units: { 1A: { at: peak, sp: 10, status: inactive } }
      convoys: { C1: { at: peak } }
    spaces: { peak: { active: { L2R: 2 } } }
  red: { operations: [march: { convoy: C1, to: woods }] }
  after:
    red:
      rp: 12 # 8 - 2 cost + 6 PASS
      convoys: { C1: { at: woods } }

Leave-behind x0, from RED control to none:
  rulings: [G1, G2]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L1: 3 } } }
  red: { operations: [march: { units: 1A, to: gate }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: gate } }

Leave-behind x1, from RED control to ORANGE control, met exactly:
  rulings: [G1, G2, G5]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L2: 2 } }, woods: { underground: { L1: 1 } } }
  red: { operations: [march: { units: [1B, 1A], to: woods }] }
  after:
    red:
      rp: 10 # 8 - 2 cost + 6 PASS - 2 upkeep
      units: { 1B: { at: woods } }

Leave-behind x2, from ORANGE control to ORANGE control:
  rulings: [G1, G2]
  before:
    red:
      rp: 8
      units:
        1A: { at: farms, sp: 10, status: active }
        1B: { at: farms, sp: 10, status: active }
        1C: { at: farms, sp: 10, status: active }
    spaces: { farms: { active: { L1: 2 }, underground: { L2R: 2 } }, woods: { underground: { L1: 1 } } }
  red: { operations: [march: { units: [1A, 1B, 1C], to: woods }] }
  # 2 x 6 ACTIVE SP = 12 must stay.
  after:
    red:
      rp: 9 # 8 - 2 cost + 6 PASS - 3 upkeep
      units: { 1A: { at: woods } }

Leave-behind x1, from ORANGE control to none:
  rulings: [G2]
  before:
    red:
      rp: 8
      units:
        1A: { at: farms, sp: 10, status: active }
        1B: { at: farms, sp: 10, status: active }
        1C: { at: farms, sp: 10, status: active }
    spaces: { farms: { active: { L1: 2 }, underground: { L2R: 2 } } }
  red: { operations: [march: { units: [1A, 1B, 1C], to: woods }] }
  after:
    red:
      rp: 9 # 8 - 2 cost + 6 PASS - 3 upkeep
      units: { 1A: { at: woods }, 1B: { at: woods } }

Leave-behind x1, from no control to ORANGE control:
  rulings: [G2]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L2: 2 }, underground: { L2: 2 } }, woods: { underground: { L1: 1 } } }
  red: { operations: [march: { units: [1A, 1B], to: woods }] }
  after:
    red:
      rp: 10 # 8 - 2 cost + 6 PASS - 2 upkeep
      units: { 1A: { at: woods } }

Leaving mountains adds 1 to a multiplier of 0:
  rulings: [G3]
  before:
    red:
      rp: 8
      units: { 1A: { at: peak, sp: 10, status: active }, 1B: { at: peak, sp: 10, status: active } }
    spaces: { peak: { active: { L1: 1 } } }
  red: { operations: [march: { units: [1A, 1B], to: woods }] }
  after:
    red:
      rp: 10 # 8 - 2 cost + 6 PASS - 2 upkeep
      units: { 1A: { at: woods } }

A pending OFFENSIVE adds 1:
  rulings: [G3, G4]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1: 2 } } }
  orange: { operations: [offensive: farms] }
  red: { operations: [march: { units: [1A, 1B], to: gate }] }
  # 1B stays, and foils the attack at 6 to 10.
  after:
    red:
      rp: 10 # 8 - 2 cost + 6 PASS - 2 upkeep
      units: { 1A: { at: gate } }
    orange: { rp: 8 } # 5 - 2 cost + 3 PASS + 2 refund
    spaces: { farms: { active: { L1: 0 } } }

Mountains and an OFFENSIVE add up, but two OFFENSIVEs add only 1:
  rulings: [G3, G4, D6]
  before:
    red:
      rp: 8
      units:
        1A: { at: peak, sp: 10, status: active }
        1B: { at: peak, sp: 10, status: active }
        1C: { at: peak, sp: 10, status: active }
    orange: { rp: 5 }
    spaces: { peak: { active: { L2: 2 } } }
  orange: { operations: [offensive: peak, offensive: peak] }
  red: { operations: [pass, march: { units: [1A, 1B, 1C], to: woods }] }
  # 2 x 10 SP must stay. The first attack is FOILED at 10 to 20, and the second lapses.
  after:
    red:
      rp: 9 # 8 + 2 PASS - 2 cost + 4 PASS - 3 upkeep
      units: { 1A: { at: woods } }
    orange: { rp: 5 } # 5 - 4 cost + 2 PASS + 2 refund
    spaces: { peak: { active: { L2: 0 } } }

A pending AMBUSH adds nothing, and lapses when the MU leaves:
  rulings: [G4, D6]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1: 1 }, underground: { L1: 1 } } }
  orange: { operations: [ambush: { in: farms, target: mu }] }
  red: { operations: [march: { units: 1A, to: gate }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: gate } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS

UNDERGROUND IFs pin nobody, and their OFFENSIVE lapses unseen:
  rulings: [G1, D2, D6]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 4 } } }
  orange: { operations: [offensive: farms] }
  red: { operations: [march: { units: 1A, to: gate }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: gate } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS

An INACTIVE MU is no rearguard, so a lone mover is pinned:
  rulings: [G5, C5]
  before:
    red:
      rp: 5
      units: { 1A: { at: peak, sp: 10, status: active }, 1B: { at: peak, sp: 10, status: inactive } }
    spaces: { peak: { active: { L1: 1 } } }
  red: { operations: [march: { units: 1A, to: woods }] }
  after:
    red: { rp: 12 } # 5 + 8 PASS - 1 upkeep

A fourth MU does not replace a pinned one:
  rulings: [C5, G5]
  before:
    red:
      rp: 8
      units:
        1A: { at: peak, sp: 10, status: active }
        1B: { at: peak, sp: 10, status: active }
        1C: { at: peak, sp: 10, status: active }
        1D: { at: peak, sp: 2, status: active }
    spaces: { peak: { active: { L1: 1 } } }
  red: { operations: [march: { units: [1A, 1B, 1C, 1D], to: woods }] }
  after:
    red:
      rp: 8 # 8 - 2 cost + 6 PASS - 4 upkeep
      units: { 1A: { at: woods }, 1B: { at: woods } }

Leaving a LoC needs no rearguard:
  rulings: [G6]
  before:
    red:
      rp: 8
      units: { 1A: { at: high-road, sp: 10, status: active } }
    spaces: { high-road: { active: { L2R: 1 } }, woods: { underground: { L1: 1 } } }
  red: { operations: [march: { units: 1A, to: woods }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: woods } }

The multiplier looks at where the MUs halt, not where they were sent:
  rulings: [G6, B5]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
    spaces: { gate: { active: { L1: 1 } }, high-road: { underground: { L1: 1 } }, woods: { underground: { L1: 1 } } }
  red: { operations: [march: { units: 1A, to: woods, via: high-road }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      units: { 1A: { at: high-road } }

AIR LIFT flies three air assault MUs to any province:
  rulings: [G13, C5]
  before:
    red:
      rp: 8
      units:
        1A: { at: city, sp: 10, status: active }
        V1: { at: city, sp: 10, status: active }
        V2: { at: city, sp: 10, status: active }
        V3: { at: city, sp: 10, status: active }
        V4: { at: city, sp: 10, status: active }
  red: { operations: [air-lift: { units: [1A, V4, V3, V2, V1], to: peak }] }
  after:
    red:
      rp: 6 # 8 - 3 cost + 6 PASS - 5 upkeep
      units: { V2: { at: peak }, V3: { at: peak }, V4: { at: peak } }

AIR LIFT leaves nobody behind:
  rulings: [G13]
  before:
    red:
      rp: 8
      units: { V1: { at: peak, sp: 10, status: active } }
    spaces: { peak: { active: { L2R: 2 } }, city: { underground: { L1: 1 } } }
  red: { operations: [air-lift: { units: V1, to: city }] }
  after:
    red:
      rp: 10 # 8 - 3 cost + 6 PASS - 1 upkeep
      units: { V1: { at: city } }

AIR LIFT fails to a LoC, on the spot, and for INACTIVE or ground MUs:
  rulings: [G13, C5]
  before:
    red:
      rp: 5
      units:
        1A: { at: gate, sp: 10, status: active }
        V1: { at: gate, sp: 10, status: active }
        V2: { at: gate, sp: 10, status: inactive }
  red:
    operations:
      - air-lift: { units: V1, to: track }
      - air-lift: { units: V1, to: gate }
      - air-lift: { units: V2, to: city }
      - air-lift: { units: 1A, to: city }
  after:
    red: { rp: 11 } # 5 + 8 PASS - 2 upkeep
