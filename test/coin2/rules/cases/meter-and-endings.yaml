# The Propaganda Meter, and every way in which a campaign ends.

4 population under OPPOSE drain nothing:
  rulings: [K1]
  before:
    spaces: { city: { oppose: true }, woods: { oppose: true } }
  after: {}

5 drain one point, whoever controls them:
  rulings: [K1, K2]
  before:
    red: { units: { 1A: { at: city, sp: 10, status: active } } }
    spaces: { city: { oppose: true }, farms: { oppose: true } }
  after:
    meter: 24
    red: { rp: 14 } # 15 - 1 upkeep

9 drain one point as well:
  rulings: [K1]
  before:
    spaces:
      gate: { oppose: true }
      city: { oppose: true }
      farms: { oppose: true }
      woods: { oppose: true }
      peak: { oppose: true }
  after:
    meter: 24

10 drain two:
  rulings: [K1]
  map: isle
  before:
    spaces: { port: { oppose: true }, hills: { oppose: true } }
  after:
    meter: 23

The drain counts a marker placed in the same turn:
  rulings: [K1, A3]
  before:
    orange: { rp: 5 }
    spaces: { city: { oppose: true }, farms: { underground: { L1: 1 } } }
  orange: { operations: [liberate: farms] }
  after:
    meter: 24
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { oppose: true } }

The 20th SP lost costs a point:
  rulings: [K3]
  before:
    red:
      rp: 8
      sp-lost: 16
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L1: 1 } } }
  red: { operations: [assault: farms] }
  after:
    meter: 24
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 20
      units: { 1A: { sp: 6 } }
    spaces: { farms: { active: { L1: 0 } } }

It is not charged again, and ORANGE's losses and a simulated defeat move nothing:
  rulings: [K3, K4, K5]
  before:
    meter: 20
    red:
      sp-lost: 20
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 14 } } }
  orange: { operations: [offensive: farms] }
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 26
      units: { 1A: { sp: 4 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 13 } } }

One battle can pass two multiples of 20:
  rulings: [K3]
  before:
    red:
      rp: 8
      sp-lost: 19
      units: { G1: { at: farms, sp: 42, status: active } }
    spaces: { farms: { active: { L2R: 8 } } }
  red: { operations: [assault: farms] }
  after:
    meter: 23
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 40
      units: { G1: { sp: 21 } }
    spaces: { farms: { active: { L2R: 6 } } }

RED wins at the first check, with IFs still at large, and nothing more is paid:
  rulings: [K6, K7]
  map: isle
  before:
    red:
      rp: 8
      units: { 1A: { at: port, sp: 10, status: active }, 1B: { at: port, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces:
      port: { underground: { L1: 1 } }
      coast-road: { underground: { L1: 5 } }
      cove: { bases: 1, underground: { L1: 5 } }
  red: { operations: [march: { units: 1B, to: hills }] }
  after:
    result: { winner: red, reason: control }
    red:
      rp: 6 # 8 - 2 cost
      units: { 1B: { at: hills } }
    orange: { rp: 6 } # 5 + 1 PASS

One OPPOSE marker denies it:
  rulings: [K6]
  map: isle
  before:
    red: { units: { 1A: { at: port, sp: 10, status: active }, 1B: { at: hills, sp: 10, status: active } } }
    spaces: { port: { oppose: true } }
  after:
    red: { rp: 13 } # 15 - 2 upkeep

Until it is suppressed:
  rulings: [K6]
  map: isle
  before:
    red:
      rp: 8
      units: { 1A: { at: port, sp: 10, status: active }, 1B: { at: hills, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { port: { oppose: true } }
  red: { operations: [pass, suppress: port] }
  after:
    result: { winner: red, reason: control }
    red: { rp: 6 } # 8 + 2 PASS - 4 cost
    orange: { rp: 7 } # 5 + 2 PASS
    spaces: { port: { oppose: false } }

So does a province that is evenly held:
  rulings: [K6, B3]
  map: isle
  before:
    red: { units: { 1A: { at: port, sp: 10, status: active }, 1B: { at: hills, sp: 10, status: active } } }
    spaces: { hills: { underground: { L2: 2 } } }
  after:
    red: { rp: 13 } # 15 - 2 upkeep

RED does not win at the start of a turn, so ORANGE has one order to stop it:
  rulings: [B1, K7]
  map: isle
  before:
    red: { units: { 1A: { at: port, sp: 10, status: active }, 1B: { at: hills, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { coast-road: { underground: { L1: 4 } } }
  orange: { operations: [march: { to: hills, from: { coast-road: all } }] }
  after:
    red: { rp: 13 } # 15 - 2 upkeep
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { coast-road: { underground: { L1: 0 } }, hills: { underground: { L1: 4 } } }

A win drops pending battles, refunds nothing and changes no status:
  rulings: [K7]
  map: isle
  before:
    red:
      rp: 8
      units: { 1A: { at: port, sp: 10, status: active }, 1B: { at: port, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { port: { underground: { L1: 1 } } }
  orange: { operations: [offensive: port] }
  red: { operations: [march: { units: 1B, to: hills }], activate: none }
  after:
    result: { winner: red, reason: control }
    red:
      rp: 6 # 8 - 2 cost
      units: { 1B: { at: hills } }
    orange: { rp: 3 } # 5 - 2 cost

RED wins at the check after the battles:
  rulings: [K7, B1]
  map: isle
  before:
    red:
      rp: 8
      units: { 1A: { at: port, sp: 10, status: active }, 1B: { at: hills, sp: 10, status: active } }
    spaces: { port: { active: { L1: 4 } } }
  red: { operations: [assault: port] }
  after:
    result: { winner: red, reason: control }
    red:
      rp: 9 # 8 - 5 cost + 6 PASS
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { port: { active: { L1: 0 } } }

RED wins at the last check, by activating a garrison:
  rulings: [K7, J3, A3]
  map: isle
  before:
    red:
      rp: 0
      units: { 1A: { at: port, sp: 10, status: active }, 1B: { at: hills, sp: 10, status: inactive } }
  red: { activate: all }
  after:
    result: { winner: red, reason: control }
    red:
      rp: 6 # 0 + 8 PASS - 2 upkeep
      units: { 1B: { status: active } }

A battle that would give RED the map and ORANGE the meter goes to ORANGE:
  rulings: [K8]
  map: isle
  before:
    meter: 1
    red:
      rp: 8
      sp-lost: 19
      units: { 1A: { at: port, sp: 10, status: active }, 1B: { at: hills, sp: 10, status: active } }
    spaces: { port: { active: { L1: 4 } } }
  red: { operations: [assault: port] }
  after:
    meter: 0
    result: { winner: orange, reason: meter }
    red:
      rp: 9 # 8 - 5 cost + 6 PASS
      sp-lost: 25
      units: { 1A: { sp: 4 } }
    spaces: { port: { active: { L1: 0 } } }

The battle that empties the meter is finished, and the next is not fought:
  rulings: [K8]
  before:
    meter: 1
    red:
      sp-lost: 19
      units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: woods, sp: 10, status: active } }
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 3 } }, woods: { underground: { L1: 4 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }, offensive: woods] }
  after:
    meter: 0
    result: { winner: orange, reason: meter }
    red:
      sp-lost: 20
      units: { 1A: { sp: 9 } }
      convoys: { C1: { depleted: true } }
    orange: { rp: 7 } # 5 - 3 cost + 2 PASS + 3 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 2 } } }

So is a REPLENISH:
  rulings: [K8]
  before:
    meter: 1
    red:
      rp: 8
      units: { 1A: { at: gate, sp: 5, status: active } }
      convoys: { C1: { at: gate } }
    orange: { rp: 5 }
  red: { operations: [replenish: gate] }
  after:
    meter: 0
    result: { winner: orange, reason: meter }
    red:
      rp: 3 # 8 - 5 cost
      replenished: true
      units: { 1A: { sp: 10 } }
      convoys: { C1: { depleted: true } }
    orange: { rp: 6 } # 5 + 1 PASS

The drain stops at 0, before upkeep:
  rulings: [K8, K7, A3]
  map: isle
  before:
    meter: 1
    red:
      rp: 0
      units: { 1A: { at: port, sp: 10, status: active } }
    spaces: { port: { oppose: true }, hills: { oppose: true } }
  after:
    meter: 0
    result: { winner: orange, reason: meter }
    red: { rp: 8 } # 0 + 8 PASS

The season can end it, with the upkeep spent and only the stand-down applied:
  rulings: [K8, K7, J3]
  before:
    turn: 3
    meter: 1
    red:
      rp: 0
      units:
        1A: { at: gate, sp: 10, status: inactive }
        1B: { at: gate, sp: 10, status: active }
        1C: { at: peak, sp: 10, status: active }
      convoys: { C1: { at: gate } }
    orange: { rp: 0 }
    spaces: { city: { active: { L1: 1 } } }
  red: { activate: [1A, 1C] }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 0
    result: { winner: orange, reason: meter }
    red:
      rp: 6 # 0 + 8 PASS - 2 upkeep
      units: { 1C: { status: inactive } }
    orange: { rp: 10 } # 0 + 4 PASS + 6 aid
    spaces: { city: { underground: { L1: 1 }, active: { L1: 0 } } }

Turn 15 ends in a draw after its battles and drain, with no upkeep or Propaganda Turn:
  rulings: [K9]
  before:
    turn: 15
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
      convoys: { C1: { at: gate, depleted: true } }
    spaces: { city: { oppose: true }, farms: { oppose: true, active: { L1: 5 } } }
  red: { operations: [assault: farms], activate: none }
  after:
    meter: 24
    result: { winner: draw, reason: time }
    red:
      rp: 9 # 8 - 5 cost + 6 PASS
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { farms: { active: { L1: 2 } } }

ORANGE can still win by the drain of turn 15:
  rulings: [K9]
  before:
    turn: 15
    meter: 1
    spaces: { city: { oppose: true }, farms: { oppose: true } }
  after:
    meter: 0
    result: { winner: orange, reason: meter }

RED can still win by a battle of turn 15:
  rulings: [K9]
  map: isle
  before:
    turn: 15
    red:
      rp: 8
      units: { 1A: { at: port, sp: 10, status: active }, 1B: { at: hills, sp: 10, status: active } }
    spaces: { port: { active: { L1: 4 } } }
  red: { operations: [assault: port] }
  after:
    result: { winner: red, reason: control }
    red:
      rp: 9 # 8 - 5 cost + 6 PASS
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { port: { active: { L1: 0 } } }

But not by activating a garrison:
  rulings: [K9]
  map: isle
  before:
    turn: 15
    red: { units: { 1A: { at: port, sp: 10, status: active }, 1B: { at: hills, sp: 10, status: inactive } } }
  red: { activate: all }
  after:
    result: { winner: draw, reason: time }

Play goes on when a side loses its last piece:
  rulings: [K10]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 4, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 1 } } }
  orange: { operations: [offensive: farms] }
  red: { operations: [assault: farms] }
  # The OFFENSIVE, at 1:1 under RED control, costs ORANGE its only IF. The ASSAULT lapses.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 1
      units: { 1A: { sp: 3 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 } } }

RED's surrender comes before any order:
  rulings: [K11]
  before:
    red:
      rp: 5
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { oppose: true } }
  orange: { operations: [rally: farms] }
  red: { operations: [march: { units: 1A, to: city }], surrender: true }
  after:
    result: { winner: orange, reason: surrender }

So does ORANGE's:
  rulings: [K11]
  before:
    red:
      rp: 5
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 5 }
  orange: { surrender: true }
  after:
    result: { winner: red, reason: surrender }

If both surrender it is a draw:
  rulings: [K11]
  orange: { surrender: true }
  red: { surrender: true }
  after:
    result: { winner: draw, reason: surrender }
