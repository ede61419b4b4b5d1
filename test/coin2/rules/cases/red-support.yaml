# SUPPRESS, CONVOY, REPLENISH and LOGISTICS.

SUPPRESS costs 4 RP whatever the population, and leaves IFs and Bases:
  rulings: [H14]
  before:
    red:
      rp: 8
      units: { 1A: { at: city, sp: 10, status: active }, 1B: { at: woods, sp: 10, status: active } }
    spaces: { city: { oppose: true, bases: 1, underground: { L1: 1 }, active: { L1: 1 } }, woods: { oppose: true } }
  red: { operations: [suppress: [city, woods]] }
  after:
    red: { rp: 4 } # 8 - 8 cost + 6 PASS - 2 upkeep
    spaces: { city: { oppose: false }, woods: { oppose: false } }

SUPPRESS passes over what it cannot do, and stops where the RP do:
  rulings: [C4, C6, B6]
  before:
    red:
      rp: 7
      units:
        1A: { at: gate, sp: 10, status: active }
        1B: { at: woods, sp: 10, status: active }
        1C: { at: peak, sp: 10, status: active }
    spaces: { farms: { oppose: true, underground: { L1: 1 } }, woods: { oppose: true }, peak: { oppose: true } }
  red: { operations: [suppress: [gate, farms, peak, woods]] }
  after:
    red: { rp: 6 } # 7 - 4 cost + 6 PASS - 3 upkeep
    spaces: { peak: { oppose: false } }

An INACTIVE MU cannot SUPPRESS:
  rulings: [B2, C1]
  before:
    red:
      rp: 5
      units: { 1A: { at: gate, sp: 10, status: inactive } }
    spaces: { gate: { oppose: true } }
  red: { operations: [suppress: gate] }
  after:
    red: { rp: 13 } # 5 + 8 PASS

CONVOY takes all 15 RP and puts a Convoy in the entry province:
  rulings: [F8]
  before:
    red:
      rp: 15
      units: { 1A: { at: gate, sp: 10, status: active } }
  red: { operations: [convoy, pass, march: { convoy: C1, to: city }] }
  after:
    red:
      rp: 1 # 15 - 15 cost + 2 PASS - 2 cost + 2 PASS - 1 upkeep
      convoys: { C1: { at: city } }

A new Convoy takes the lowest free number and counts at once:
  rulings: [F8, C14]
  before:
    red:
      rp: 15
      units: { 1A: { at: gate, sp: 10, status: active } }
      convoys: { C1: { at: city }, C3: { at: city } }
  red: { operations: [convoy, logistics] }
  after:
    red:
      rp: 14 # 15 - 15 cost + 12 LOGISTICS + 4 PASS - 1 over the cap - 1 upkeep
      convoys: { C2: { at: gate } }

CONVOY fails with 14 RP:
  rulings: [F8]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 10, status: active } }
  red: { operations: [pass, pass, pass, convoy] }
  after:
    red: { rp: 14 } # 8 + 8 PASS - 1 over the cap - 1 upkeep

CONVOY fails without control of the entry province:
  rulings: [F8, B3]
  before:
    red:
      rp: 15
      units: { 1A: { at: gate, sp: 10, status: inactive }, 1B: { at: city, sp: 10, status: active } }
  red: { operations: [convoy] }
  after:
    red: { rp: 14 } # 15 + 8 PASS - 8 over the cap - 1 upkeep

REPLENISH restores MUs of either status, depletes the Convoy and costs a meter point:
  rulings: [F13, M4, K3, E18]
  before:
    red:
      rp: 8
      sp-lost: 18
      units:
        1A: { at: gate, sp: 4, status: active }
        1D: { at: gate, sp: 1, status: inactive }
        T1: { at: gate, sp: 9, status: active }
      convoys: { C1: { at: gate } }
  red: { operations: [replenish: gate] }
  after:
    meter: 24
    red:
      rp: 7 # 8 - 5 cost + 6 PASS - 2 upkeep
      replenished: true
      units: { 1A: { sp: 10 }, 1D: { sp: 10 }, T1: { sp: 12 } }
      convoys: { C1: { depleted: true } }

By default it restores the three that lack most, ties in campaign order:
  rulings: [F13, A11]
  before:
    red:
      rp: 8
      units:
        1A: { at: gate, sp: 8, status: active }
        1B: { at: gate, sp: 8, status: active }
        1C: { at: gate, sp: 7, status: active }
        1D: { at: gate, sp: 9, status: active }
        T1: { at: gate, sp: 9, status: active }
      convoys: { C1: { at: gate } }
  red: { operations: [replenish: gate] }
  after:
    meter: 24
    red:
      rp: 4 # 8 - 5 cost + 6 PASS - 5 upkeep
      replenished: true
      units: { 1A: { sp: 10 }, 1C: { sp: 10 }, T1: { sp: 12 } }
      convoys: { C1: { depleted: true } }

From a list it restores the first three that are there and damaged:
  rulings: [F13, A8]
  before:
    red:
      rp: 8
      units:
        1A: { at: gate, sp: 1, status: active }
        1B: { at: gate, sp: 10, status: active }
        1C: { at: gate, sp: 9, status: active }
        1D: { at: gate, sp: 9, status: active }
        T1: { at: gate, sp: 9, status: active }
        V1: { at: city, sp: 5, status: active }
      convoys: { C1: { at: gate } }
  red: { operations: [replenish: { in: gate, units: [V1, 1B, T1, T1, 1D, 1C, 1A] }] }
  after:
    meter: 24
    red:
      rp: 3 # 8 - 5 cost + 6 PASS - 6 upkeep
      replenished: true
      units: { 1C: { sp: 10 }, 1D: { sp: 10 }, T1: { sp: 12 } }
      convoys: { C1: { depleted: true } }

A depleted Convoy is used first, and removed:
  rulings: [F12, F14, A11]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 5, status: active } }
      convoys: { C1: { at: gate }, C2: { at: gate, depleted: true }, C3: { at: gate, depleted: true } }
  red: { operations: [replenish: gate] }
  after:
    meter: 24
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      replenished: true
      units: { 1A: { sp: 10 } }
      convoys: { C2: gone }

The order may name another:
  rulings: [F14]
  before:
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 5, status: active } }
      convoys: { C1: { at: gate, depleted: true }, C2: { at: gate } }
  red: { operations: [replenish: { in: gate, convoy: C2 }] }
  after:
    meter: 24
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      replenished: true
      units: { 1A: { sp: 10 } }
      convoys: { C2: { depleted: true } }

REPLENISH fails with the wrong Convoy, no Convoy or no damaged MU:
  rulings: [F13, F14, E17]
  before:
    red:
      rp: 5
      units:
        1A: { at: gate, sp: 5, status: active }
        1B: { at: city, sp: 10, status: active }
        1C: { at: farms, sp: 5, status: active }
      convoys: { C1: { at: gate }, C2: { at: city } }
  red:
    operations:
      - replenish: { in: gate, convoy: C2 }
      - replenish: farms
      - replenish: city
      - replenish: { in: gate, units: 1D }
  after:
    red: { rp: 10 } # 5 + 8 PASS - 3 upkeep

REPLENISH fails without control:
  rulings: [B6]
  before:
    red:
      rp: 5
      units: { 1A: { at: gate, sp: 3, status: active } }
      convoys: { C1: { at: gate } }
    spaces: { gate: { underground: { L1: 1 } } }
  red: { operations: [replenish: gate] }
  after:
    red: { rp: 12 } # 5 + 8 PASS - 1 upkeep

Each REPLENISH costs its own meter point:
  rulings: [M4, A8]
  before:
    red:
      rp: 10
      units: { 1A: { at: gate, sp: 5, status: active }, 1B: { at: gate, sp: 5, status: active } }
      convoys: { C1: { at: gate } }
  red: { operations: [replenish: { in: gate, units: 1A }, replenish: gate] }
  after:
    meter: 23
    red:
      rp: 2 # 10 - 10 cost + 4 PASS - 2 upkeep
      replenished: true
      units: { 1A: { sp: 10 }, 1B: { sp: 10 } }
      convoys: { C1: gone }

LOGISTICS pays for every Convoy and for LoCs without sabotage:
  rulings: [C14, F12, H8]
  before:
    red:
      rp: 0
      convoys: { C1: { at: gate }, C2: { at: peak, depleted: true } }
    spaces: { high-road: { sabotaged: true } }
  red: { operations: [logistics] }
  # 2 x 2 Convoys + 2 x 1 for low-road.
  after:
    red: { rp: 12 } # 0 + 6 LOGISTICS + 6 PASS

IFs on a LoC do not reduce it:
  rulings: [C15]
  before:
    red: { rp: 0 }
    spaces: { high-road: { active: { L1: 3 } } }
  red: { operations: [logistics] }
  after:
    red: { rp: 12 } # 0 + 6 LOGISTICS + 6 PASS

A second LOGISTICS is a PASS:
  rulings: [C8, A8]
  before:
    red: { rp: 0 }
  red: { operations: [logistics, logistics] }
  after:
    red: { rp: 12 } # 0 + 6 LOGISTICS + 6 PASS

A LOGISTICS worth nothing is no PASS:
  rulings: [C6]
  before:
    red: { rp: 0 }
    spaces: { high-road: { sabotaged: true }, low-road: { sabotaged: true } }
  red: { operations: [logistics] }
  after:
    red: { rp: 6 } # 0 + 6 PASS
