# What a campaign can change under `rules:`. docs/coin2-files.md lists the keys.

Rounding down makes 19 against 10 a 1:1:
  rulings: [E1]
  rules: { ratio-rounding: down }
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 19, status: active } }
    spaces: { farms: { active: { L2: 2 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { G1: { sp: 13 } }
    spaces: { farms: { active: { L2: 0 } } }

Rounding down makes 10 against 18 a 1:1:
  rulings: [E1]
  rules: { ratio-rounding: down }
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L1: 6 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { farms: { active: { L1: 2 } } }

Rounding for the defender makes 10 against 12 a 1:2:
  rulings: [E1]
  rules: { ratio-rounding: defender }
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L1: 4 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { farms: { active: { L1: 1 } } }

Rounding for the defender makes 18 against 10 a 1:1:
  rulings: [E1]
  rules: { ratio-rounding: defender }
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1: 6 } } }
  orange: { operations: [offensive: farms] }
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 4
      units: { 1A: { sp: 6 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { active: { L1: 3 } } }

Rounding for the defender leaves an exact 1:2 alone:
  rulings: [E1]
  rules: { ratio-rounding: defender }
  before:
    red:
      rp: 8
      units: { T1: { at: farms, sp: 12, status: active } }
    spaces: { farms: { active: { L1: 8 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { T1: { sp: 6 } }
    spaces: { farms: { active: { L1: 5 } } }

Clamped, a weak ASSAULT under RED control uses that matrix's 1:1:
  rulings: [E2]
  rules: { missing-rows: clamp }
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active }, G1: { at: farms, sp: 60, status: active } }
    spaces: { farms: { active: { L1: 7 } } }
  red: { operations: [sortie: { unit: 1A }] }
  after:
    red:
      rp: 10 # 8 - 2 cost + 6 PASS - 2 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { farms: { active: { L1: 2 } } }

Clamped, so does a strong ASSAULT under ORANGE control:
  rulings: [E3]
  rules: { missing-rows: clamp }
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 48, status: active } }
    spaces: { farms: { active: { L1: 8 }, underground: { L2R: 2 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 12
      units: { G1: { sp: 36 } }
    spaces: { farms: { active: { L1: 4 } } }

Clamped, a weak OFFENSIVE under ORANGE control is not FOILED:
  rulings: [E4]
  rules: { missing-rows: clamp }
  before:
    red: { units: { G1: { at: farms, sp: 72, status: inactive } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 6 } } }
  orange: { operations: [offensive: farms] }
  after:
    red:
      sp-lost: 4
      units: { G1: { sp: 68 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 3 } } }

Clamped, a strong OFFENSIVE under RED control costs RED 1 SP:
  rulings: [E5]
  rules: { missing-rows: clamp, matrices: { ambush-mu: { "1:1": { ifs: 0, sp: 10 } } } }
  before:
    red: { units: { G1: { at: farms, sp: 20, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 6 } } }
  orange: { operations: [ambush: { in: farms, target: mu }, offensive: farms] }
  # The changed AMBUSH row is there to leave 18 SP against 10.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 11
      units: { G1: { sp: 9 } }
    orange: { rp: 4 } # 5 - 3 cost + 2 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 3 } } }

Clamping leaves printed rows alone:
  rulebook: a number or choice that a campaign changes
  rules: { missing-rows: clamp }
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 7 } } }
  orange: { operations: [offensive: farms] }
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 5 } } }

"`one-mu` puts the loss on the strongest":
  rulings: [E16]
  rules: { mu-losses: one-mu }
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active }, T1: { at: farms, sp: 12, status: active } }
    spaces: { farms: { active: { L1: 7 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 7 # 8 - 5 cost + 6 PASS - 2 upkeep
      sp-lost: 6
      units: { T1: { sp: 6 } }
    spaces: { farms: { active: { L1: 2 } } }

"`one-mu` passes the rest to the next strongest":
  rulings: [E16, A11]
  rules: { mu-losses: one-mu }
  before:
    red:
      rp: 8
      units:
        1A: { at: farms, sp: 3, status: active }
        1B: { at: farms, sp: 4, status: active }
        1C: { at: farms, sp: 3, status: active }
    spaces: { farms: { active: { L1: 3 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 7 # 8 - 5 cost + 6 PASS - 2 upkeep
      sp-lost: 6
      units: { 1A: { sp: 1 }, 1B: gone }
    spaces: { farms: { active: { L1: 0 } } }

"`each-mu` takes the loss from every MU in the battle, as far as it has SP":
  rulings: [E16, E13]
  rules: { mu-losses: each-mu }
  before:
    red:
      rp: 8
      units:
        1A: { at: farms, sp: 10, status: active }
        1B: { at: farms, sp: 4, status: active }
        1C: { at: farms, sp: 10, status: inactive }
        T1: { at: farms, sp: 12, status: active }
    spaces: { farms: { active: { L1: 8 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 7 # 8 - 5 cost + 6 PASS - 2 upkeep
      sp-lost: 16
      units: { 1A: { sp: 4 }, 1B: gone, T1: { sp: 6 } }
    spaces: { farms: { active: { L1: 3 } } }

The defaults can be written out:
  rulings: [E1, E3, E16]
  rules: { ratio-rounding: nearest, missing-rows: borrow, mu-losses: spread }
  before:
    red:
      rp: 8
      units:
        1A: { at: farms, sp: 10, status: active }
        1B: { at: farms, sp: 10, status: active }
        T1: { at: farms, sp: 12, status: active }
    spaces: { farms: { active: { L1: 7 }, underground: { L2R: 1 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 6 # 8 - 5 cost + 6 PASS - 3 upkeep
      sp-lost: 4
      units: { 1A: { sp: 9 }, 1B: { sp: 9 }, T1: { sp: 10 } }
    spaces: { farms: { active: { L1: 1 } } }

"`one-rally-per-space` passes over a space that has rallied this turn":
  rulebook: a number or choice that a campaign changes
  rules: { one-rally-per-space: true }
  before:
    orange: { rp: 5 }
    spaces: { farms: { oppose: true, underground: { L1: 1 } }, woods: { oppose: true } }
  orange: { operations: [rally: farms, rally: [farms, woods], rally: { base: farms }] }
  after:
    orange: { rp: 5 } # 5 - 2 cost + 2 PASS
    spaces: { farms: { underground: { L1: 2 } }, woods: { underground: { L1: 1 } } }

"`reinforce-limit` upgrades hidden IFs first, and Level 2 first among them":
  rulebook: a number or choice that a campaign changes
  rules: { reinforce-limit: 2 }
  before:
    orange: { rp: 5 }
    spaces: { farms: { bases: 1, underground: { L1: 2, L2: 1 }, active: { L2: 1 } } }
  orange: { operations: [reinforce: farms] }
  after:
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 1, L2: 0, L1R: 1, L2R: 1 } } }

"`turns` moves the draw":
  rulebook: a number or choice that a campaign changes
  rules: { turns: 6 }
  before:
    turn: 6
  after:
    result: { winner: draw, reason: time }

"`propaganda-every` moves the Propaganda Turn, and `season` is its price":
  rulebook: a number or choice that a campaign changes
  rules: { propaganda-every: 2, meter: { season: 3 } }
  before:
    turn: 2
    spaces: { city: { active: { L1: 1 } } }
  after:
    meter: 22
    spaces: { city: { underground: { L1: 1 }, active: { L1: 0 } } }

"`rp-cap` and the income of a PASS":
  rulebook: a number or choice that a campaign changes
  rules: { rp-cap: 12, income: { red-pass: 3, orange-pass: 2 } }
  before:
    red: { rp: 1 }
    orange: { rp: 1 }
  after:
    red: { rp: 12 } # 1 + 12 PASS - 1 over the cap
    orange: { rp: 9 } # 1 + 8 PASS

"`pool` limits recruits":
  rulebook: a number or choice that a campaign changes
  rules: { pool: 3 }
  before:
    orange: { rp: 5 }
    spaces: { city: { oppose: true, bases: 1, underground: { L1: 1 } } }
  orange: { operations: [rally: city] }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { city: { underground: { L1: 3 } } }

The price, number and effect of Bases:
  rulebook: a number or choice that a campaign changes
  rules: { bases-per-space: 3, ifs-per-base: 1, level-2-bases: 3 }
  before:
    orange: { rp: 5 }
    spaces: { woods: { oppose: true, bases: 2 } }
  orange: { operations: [rally: woods, rally: { base: woods }, rally: woods] }
  after:
    orange: { rp: 3 } # 5 - 3 cost + 1 PASS
    spaces: { woods: { bases: 3, underground: { L1: 2, L2: 4 } } }

How many MUs move or are replenished:
  rulebook: a number or choice that a campaign changes
  rules: { mus-per-move: 1, mus-per-replenish: 1, meter: { replenish: 2 } }
  before:
    red:
      rp: 8
      units:
        1A: { at: gate, sp: 10, status: active }
        1B: { at: gate, sp: 5, status: active }
        1C: { at: gate, sp: 4, status: active }
      convoys: { C1: { at: gate } }
  red: { operations: [march: { units: [1A, 1B], to: city }, replenish: gate] }
  after:
    meter: 23
    red:
      rp: 2 # 8 - 7 cost + 4 PASS - 3 upkeep
      replenished: true
      units: { 1A: { at: city }, 1C: { sp: 10 } }
      convoys: { C1: { depleted: true } }

How many SP find an IF:
  rulebook: a number or choice that a campaign changes
  rules: { sweep-sp: 3, clearance-sp: 5 }
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: gate, sp: 10, status: active } }
    spaces: { farms: { underground: { L1: 5 } }, track: { underground: { L1: 5 } } }
  red: { operations: [sweep: farms, route-clearance: { loc: track, unit: 1B }] }
  after:
    red:
      rp: 6 # 8 - 4 cost + 4 PASS - 2 upkeep
      sp-lost: 4
      units: { 1B: { at: track, sp: 6 } }
    spaces: { farms: { underground: { L1: 2 }, active: { L1: 3 } }, track: { underground: { L1: 3 } } }

"`hidden-march` lets more IFs move unseen":
  rulebook: a number or choice that a campaign changes
  rules: { hidden-march: 4 }
  before:
    orange: { rp: 5 }
    spaces: { gate: { underground: { L1: 4 } } }
  orange: { operations: [march: { to: farms, from: { gate: all } }] }
  after:
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { gate: { underground: { L1: 0 } }, farms: { underground: { L1: 4 } } }

The depletion roll and its modifier:
  rulebook: a number or choice that a campaign changes
  rules: { depletion-roll: 2, replenish-modifier: 2 }
  before:
    turn: 3
    red:
      replenished: true
      convoys: { C1: { at: gate }, C2: { at: gate } }
  umpire: { rolls: { depletion-C1: 4, depletion-C2: 5 } }
  after:
    meter: 24
    red:
      replenished: false
      convoys: { C1: { depleted: true } }

"`mountain-percent` scales the IFs lost":
  rulebook: a number or choice that a campaign changes
  rules: { mountain-percent: 25 }
  before:
    red:
      rp: 8
      units: { G1: { at: peak, sp: 48, status: active } }
    spaces: { peak: { active: { L1: 8 } } }
  red: { operations: [assault: peak] }
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 44 } }
    spaces: { peak: { active: { L1: 6 } } }

"`strengths` count for control and for the ratio":
  rulebook: a number or choice that a campaign changes
  rules: { strengths: { L1: 7 } }
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 3 } } }
  orange: { operations: [liberate: farms, offensive: farms] }
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    orange: { rp: 4 } # 5 - 3 cost + 2 PASS
    spaces: { farms: { oppose: true, underground: { L1: 0 }, active: { L1: 1 } } }

RED's costs of moving and upkeep:
  rulebook: a number or choice that a campaign changes
  rules: { costs: { red-march: 1, air-lift: 5, sortie: 0, activate: 2 } }
  before:
    red:
      rp: 15
      units: { 1A: { at: gate, sp: 10, status: active }, V1: { at: gate, sp: 10, status: active } }
  red:
    operations:
      - march: { units: 1A, to: city }
      - air-lift: { units: V1, to: peak }
      - sortie: { unit: 1A, to: farms }
  after:
    red:
      rp: 7 # 15 - 6 cost + 2 PASS - 4 upkeep
      units: { 1A: { at: farms }, V1: { at: peak } }

RED's costs of fighting:
  rulebook: a number or choice that a campaign changes
  rules: { costs: { sweep: 1, airstrike: 4, assault: 2, route-clearance: 3 } }
  before:
    red:
      rp: 15
      units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: gate, sp: 10, status: active } }
    spaces: { farms: { oppose: true, underground: { L1: 1 }, active: { L1: 1 } }, track: { underground: { L1: 1 } } }
  red:
    operations:
      - sweep: farms
      - airstrike: farms
      - assault: farms
      - route-clearance: { loc: track, unit: 1B }
  umpire: { rolls: { red-2: 1 } }
  after:
    red:
      rp: 3 # 15 - 10 cost - 2 upkeep
      sp-lost: 8
      units: { 1A: { sp: 6 }, 1B: { at: track, sp: 6 } }
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 0 } }, track: { underground: { L1: 0 } } }

RED's costs of support:
  rulebook: a number or choice that a campaign changes
  rules: { costs: { convoy: 6, replenish: 2, suppress: 1 } }
  before:
    red:
      rp: 10
      units: { 1A: { at: gate, sp: 5, status: active } }
    spaces: { gate: { oppose: true } }
  red: { operations: [convoy, replenish: gate, suppress: gate] }
  after:
    meter: 24
    red:
      rp: 2 # 10 - 9 cost + 2 PASS - 1 upkeep
      replenished: true
      units: { 1A: { sp: 10 } }
      convoys: { C1: { at: gate, depleted: true } }
    spaces: { gate: { oppose: false } }

ORANGE's costs of growing:
  rulebook: a number or choice that a campaign changes
  rules: { costs: { liberate: 2, rally: 3, reinforce: 4 } }
  before:
    orange: { rp: 15 }
    spaces: { woods: { bases: 1, underground: { L1: 1 } } }
  orange: { operations: [liberate: woods, rally: woods, reinforce: woods] }
  after:
    orange: { rp: 7 } # 15 - 9 cost + 1 PASS
    spaces: { woods: { oppose: true, underground: { L1: 0, L1R: 3 } } }

ORANGE's costs of moving and fighting, of which a FOILED attack gets its own back:
  rulebook: a number or choice that a campaign changes
  rules: { costs: { orange-march-loc: 1, orange-march: 2, ambush: 4, offensive: 5 } }
  before:
    red: { units: { G1: { at: woods, sp: 60, status: active } } }
    orange: { rp: 15 }
    spaces: { gate: { underground: { L1: 2 } } }
  orange:
    operations:
      - march: { to: high-road, from: { gate: all } }
      - march: { to: woods, from: { high-road: all } }
      - ambush: { in: woods, target: mu }
      - offensive: woods
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 7 } # 15 - 12 cost + 4 refund
    spaces: { gate: { underground: { L1: 0 } } }

The yield of LOGISTICS and TAX:
  rulebook: a number or choice that a campaign changes
  rules: { income: { per-convoy: 4, per-economy: 1, tax-per-population: 2, tax-per-base: 3 } }
  before:
    red:
      rp: 0
      convoys: { C1: { at: gate } }
    orange: { rp: 0 }
    spaces: { farms: { bases: 1, underground: { L1: 1 } } }
  orange: { operations: [tax: farms] }
  red: { operations: [logistics] }
  after:
    red: { rp: 13 } # 0 + 7 LOGISTICS + 6 PASS
    orange: { rp: 10 } # 0 + 7 TAX + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 1 } } }

The yield of Convoys:
  rulebook: a number or choice that a campaign changes
  rules: { income: { convoy-depleted: 1, convoy-destroyed: 2 } }
  before:
    red:
      units: { 1A: { at: farms, sp: 10, status: active } }
      convoys: { C1: { at: farms }, C2: { at: woods } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 3 } }, woods: { underground: { L1: 1 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }] }
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 1
      units: { 1A: { sp: 9 } }
      convoys: { C1: { depleted: true }, C2: gone }
    orange: { rp: 10 } # 5 - 1 cost + 2 captured + 3 PASS + 1 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 2 } } }

The income of a Propaganda Turn, with aid bands that replace the rulebook's:
  rulebook: a number or choice that a campaign changes
  rules:
    {
      income: { per-base: 2, per-oppose: 3 },
      aid: { red: [{ meter: 25, rp: 1 }, { meter: 3, rp: 2 }], orange: { meter: 25, rp: 1 } },
    }
  before:
    turn: 3
    red: { rp: 0 }
    orange: { rp: 0 }
    spaces: { city: { oppose: true, bases: 1 } }
  after:
    meter: 24
    red: { rp: 11 } # 0 + 8 PASS + 3 aid
    orange: { rp: 10 } # 0 + 4 PASS + 2 Bases + 3 OPPOSE + 1 aid

The meter's top and its rates:
  rulebook: a number or choice that a campaign changes
  rules: { meter: { top: 40, population-per-point: 2, sp-per-point: 3 } }
  before:
    meter: 40
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L1: 1 } }, city: { oppose: true }, woods: { oppose: true } }
  red: { operations: [assault: farms] }
  # 4 SP lost cost one point, and 4 population two.
  after:
    meter: 37
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { 1A: { sp: 6 } }
    spaces: { farms: { active: { L1: 0 } } }

A changed row keeps the figures that are not given:
  rulings: [E8]
  rules: { matrices: { ambush-mu: { "2:1": { ifs: 2 } } } }
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 7 } } }
  orange: { operations: [ambush: { in: farms, target: mu }] }
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 4
      units: { 1A: { sp: 6 } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 5 } } }

A borrowed row follows the changes to its source:
  rulings: [E3]
  rules: { matrices: { assault: { "2:1": { ifs: 1, ifs-share: 0, sp-share: 1/6 } } } }
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 48, status: active } }
    spaces: { farms: { active: { L1: 8 }, underground: { L2R: 2 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 8
      units: { G1: { sp: 40 } }
    spaces: { farms: { active: { L1: 7 } } }

A row can be made FOILED:
  rulebook: a number or choice that a campaign changes
  rules: { matrices: { assault-orange-controlled: { "1:3": { foiled: true } } } }
  before:
    red:
      rp: 5
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L1: 10 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 10 # 5 - 5 cost + 6 PASS + 5 refund - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { farms: { active: { L1: 8 } } }

A row can spare the Convoy:
  rulebook: a number or choice that a campaign changes
  rules: { matrices: { ambush-convoy: { "2:1": { convoy: unharmed, rp: 2 } } } }
  before:
    red:
      units: { 1A: { at: farms, sp: 10, status: active } }
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 7 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }] }
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 1
      units: { 1A: { sp: 9 } }
    orange: { rp: 9 } # 5 - 1 cost + 3 PASS + 2 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 7 } } }

INACTIVE MUs may guard a LoC:
  rulings: [J7]
  rules: { inactive-mus-guard-locs: true }
  before:
    turn: 3
    red: { units: { 1A: { at: track, sp: 10, status: inactive } } }
    spaces: { track: { underground: { L1: 3 } } }
  after:
    meter: 24
    spaces: { track: gone, haven: { underground: { L1: 3 } } }
  says: "not sabotaged: 9 SP of IFs against 10 of MUs"

INACTIVE MUs may pin IFs:
  rulings: [I17]
  rules: { inactive-mus-pin: true }
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: inactive }, 1B: { at: woods, sp: 10, status: active } } }
    spaces: { farms: { active: { L2R: 2 } } }
  orange: { operations: [march: { to: woods, from: { farms: all } }] }
  after:
    red: { rp: 14 }
    spaces: { farms: { active: { L2R: 1 } }, woods: { active: { L2R: 1 } } }
  says: 10 enemy SP × 1
