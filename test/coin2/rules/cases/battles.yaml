# Who fights, in what order, and who is lost.

14 against 10 is 1:1:
  rulings: [E1]
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1: 3, L2: 1 } } }
  orange: { operations: [offensive: farms] }
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 4
      units: { 1A: { sp: 6 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { active: { L1: 0 } } }

15 against 10 is 2:1:
  rulings: [E1]
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1: 5 } } }
  orange: { operations: [offensive: farms] }
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { active: { L1: 3 } } }

10 against 15 is 1:2:
  rulings: [E1]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L1: 5 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { farms: { active: { L1: 2 } } }

ASSAULT is a PASS with no IF, with no ACTIVE MU and on a LoC:
  rulings: [D5]
  before:
    red:
      rp: 5
      units:
        1A: { at: gate, sp: 10, status: active }
        1B: { at: farms, sp: 10, status: inactive }
        1C: { at: track, sp: 10, status: active }
    spaces: { farms: { active: { L1: 1 } }, track: { active: { L1: 1 } } }
  red: { operations: [assault: gate, assault: farms, assault: track] }
  after:
    red: { rp: 11 } # 5 + 8 PASS - 2 upkeep

An ASSAULT on hidden IFs is charged and lapses:
  rulings: [D5, D6, M10]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { underground: { L1: 2 } } }
  red: { operations: [assault: farms] }
  after:
    red: { rp: 8 } # 8 - 5 cost + 6 PASS - 1 upkeep

It catches IFs that are exposed in a later phase:
  rulings: [D1, D2, D5, E14]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { underground: { L1: 2 } } }
  red: { operations: [assault: farms, sweep: farms] }
  # One L1 dies, and RED pays the row's whole 4 SP.
  after:
    red:
      rp: 3 # 8 - 8 cost + 4 PASS - 1 upkeep
      sp-lost: 4
      units: { 1A: { sp: 6 } }
    spaces: { farms: { underground: { L1: 1 } } }

All ACTIVE MUs attack, latecomers too, and INACTIVE ones are spared:
  rulings: [D2, D7, E16]
  before:
    red:
      rp: 8
      units:
        1A: { at: farms, sp: 10, status: active }
        1B: { at: gate, sp: 10, status: active }
        G1: { at: farms, sp: 60, status: inactive }
    spaces: { farms: { active: { L1: 6 } } }
  red: { operations: [assault: farms, march: { units: 1B, to: farms }] }
  after:
    red:
      rp: 3 # 8 - 7 cost + 4 PASS - 2 upkeep
      sp-lost: 6
      units: { 1A: { sp: 7 }, 1B: { at: farms, sp: 7 } }
    spaces: { farms: { active: { L1: 1 } } }

IFs that march away escape an ASSAULT:
  rulings: [D2, D6]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1: 2 } } }
  orange: { operations: [pass, march: { to: woods, from: { farms: all } }] }
  red: { operations: [assault: farms] }
  after:
    red: { rp: 8 } # 8 - 5 cost + 6 PASS - 1 upkeep
    orange: { rp: 7 } # 5 + 1 PASS - 1 cost + 2 PASS
    spaces: { farms: { active: { L1: 0 } }, woods: { active: { L1: 2 } } }

"`commit: all` adds the hidden IFs, and the survivors are exposed":
  rulings: [D8]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L1: 1 }, underground: { L1: 9 } } }
  orange: { commit: { farms: all } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 8 } } }

A number commits the strongest, and the others cannot be lost:
  rulings: [D8, D9]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L1: 1 }, underground: { L1: 2, L2R: 2 } } }
  orange: { commit: { farms: 2 } }
  red: { operations: [assault: farms] }
  # 10 SP against 33 is 1:3, which kills the ACTIVE L1 and one L2R.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { farms: { underground: { L2R: 0 }, active: { L1: 0, L2R: 1 } } }

"`commit: none` keeps them out, as does a `commit` for another space":
  rulings: [D8, D9, E13]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L1: 1 }, underground: { L1: 9 } } }
  orange: { commit: { farms: none, woods: all } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { 1A: { sp: 6 } }
    spaces: { farms: { active: { L1: 0 } } }

"`commit` applies afresh to each ASSAULT, free ones too":
  rulings: [D8, D3]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 5, status: active }, 1B: { at: farms, sp: 5, status: active } }
    spaces: { farms: { underground: { L2R: 7 } } }
  orange: { commit: { farms: 3 } }
  red: { operations: [sortie: { unit: 1A }, sortie: { unit: 1B }] }
  # Each SORTIE, at 1:3, kills two. Six IFs are committed in all.
  after:
    red:
      rp: 8 # 8 - 4 cost + 4 PASS
      sp-lost: 10
      units: { 1A: gone, 1B: gone }
    spaces: { farms: { underground: { L2R: 1 }, active: { L2R: 2 } } }

"`commit` exposes nobody if the ASSAULT lapses":
  rulings: [D6, D8]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { underground: { L1: 3 } } }
  orange: { commit: { farms: all } }
  red: { operations: [assault: farms, march: { units: 1A, to: gate }] }
  after:
    red:
      rp: 4 # 8 - 7 cost + 4 PASS - 1 upkeep
      units: { 1A: { at: gate } }

IFs are lost in the order L1, L2, L1R, L2R:
  rulings: [E15]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L1: 1, L2: 2, L1R: 1, L2R: 1 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { farms: { active: { L1: 0, L2: 1 } } }

An L1R is lost before an L2R:
  rulings: [E15]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L2: 1, L1R: 2, L2R: 1 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { farms: { active: { L2: 0, L1R: 1 } } }

SP come off the strongest MU one at a time, ties in campaign order:
  rulings: [E16, A11]
  before:
    red:
      rp: 8
      units:
        1A: { at: farms, sp: 9, status: active }
        1B: { at: farms, sp: 10, status: active }
        1C: { at: farms, sp: 2, status: active }
        T1: { at: farms, sp: 12, status: active }
    spaces: { farms: { active: { L1: 10 } } }
  red: { operations: [assault: farms] }
  # Six points: T1, T1, 1B, T1, 1A, 1B.
  after:
    red:
      rp: 5 # 8 - 5 cost + 6 PASS - 4 upkeep
      sp-lost: 6
      units: { 1A: { sp: 8 }, 1B: { sp: 8 }, T1: { sp: 9 } }
    spaces: { farms: { active: { L1: 5 } } }

An MU at 0 is gone, and only its real loss is counted:
  rulings: [E13, E17, J2]
  before:
    red:
      rp: 8
      sp-lost: 16
      units: { 1A: { at: farms, sp: 3, status: active } }
    spaces: { farms: { active: { L1: 6 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 9 # 8 - 5 cost + 6 PASS
      sp-lost: 19
      units: { 1A: gone }
    spaces: { farms: { active: { L1: 4 } } }

OFFENSIVE is a PASS with no MU, with no IF and on a LoC:
  rulings: [D11, I18]
  before:
    red: { units: { 1A: { at: gate, sp: 10, status: active }, 1B: { at: track, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 4 } }, track: { underground: { L1: 4 } } }
  orange: { operations: [offensive: farms, offensive: gate, offensive: track] }
  after:
    red: { rp: 13 } # 15 - 2 upkeep
    orange: { rp: 9 } # 5 + 4 PASS

INACTIVE defenders are added up, then halved:
  rulings: [D11, D12]
  before:
    red: { units: { 1A: { at: farms, sp: 5, status: inactive }, 1B: { at: farms, sp: 5, status: inactive } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 1, L2: 1 } } }
  orange: { operations: [offensive: farms] }
  # 8 SP against 5 is 2:1. Halving each MU would have given 8 against 6.
  after:
    red:
      sp-lost: 6
      units: { 1A: { sp: 2 }, 1B: { sp: 2 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0, L2: 0 } } }

The half rounds up:
  rulings: [D12]
  before:
    red: { units: { 1A: { at: farms, sp: 9, status: inactive } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 2 } } }
  orange: { operations: [offensive: farms] }
  # 6 SP against 5 is 1:1. Against 4 it would have been 2:1.
  after:
    red:
      sp-lost: 4
      units: { 1A: { sp: 5 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 } } }

Fractions and the choice of loser go by real SP:
  rulings: [D12, E10, E16]
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active }, G1: { at: farms, sp: 20, status: inactive } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L2R: 6 } } }
  orange: { operations: [offensive: farms] }
  # 90 SP against 20 is 4:1 or better. A third of 30 is 10, all from the stronger G1.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 10
      units: { G1: { sp: 10 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L2R: 0 }, active: { L2R: 5 } } }

The matrix goes by control after phase 4, not at the declaration:
  rulings: [D4, D2]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: gate, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 6 } } }
  orange: { operations: [offensive: farms] }
  red: { operations: [pass, pass, pass, march: { units: 1B, to: farms }] }
  after:
    red:
      rp: 10 # 8 + 6 PASS - 2 cost - 2 upkeep
      sp-lost: 1
      units: { 1A: { sp: 9 }, 1B: { at: farms } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 3 } } }

An earlier battle does not change that control:
  rulings: [D4, D3]
  before:
    red: { units: { T1: { at: farms, sp: 12, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 5 } } }
  orange: { operations: [ambush: { in: farms, target: mu }, offensive: farms] }
  # The AMBUSH leaves 9 SP against 10, yet the OFFENSIVE uses the row for ORANGE control.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 6
      units: { T1: { sp: 6 } }
    orange: { rp: 4 } # 5 - 3 cost + 2 PASS
    spaces: { farms: { underground: { L1: 0 } } }

Attacks by both sides in one phase are two battles, ORANGE's first:
  rulings: [D3, D10, A2]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 7 } } }
  orange: { operations: [offensive: farms] }
  red: { operations: [assault: farms] }
  # 21 against 10 leaves 5 IFs, now ACTIVE, and 4 SP. These attack at 1:3 or worse.
  after:
    red:
      rp: 9 # 8 - 5 cost + 6 PASS
      sp-lost: 10
      units: { 1A: gone }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 3 } } }

A refund comes too late for the turn's other orders:
  rulings: [C2, C3]
  before:
    red: { units: { G1: { at: farms, sp: 60, status: active } } }
    orange: { rp: 2 }
    spaces: { farms: { underground: { L1: 1 } }, woods: { underground: { L1: 1 } } }
  orange: { operations: [offensive: farms, liberate: woods] }
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 5 } # 2 - 2 cost + 3 PASS + 2 refund
    spaces: { farms: { underground: { L1: 0 } } }

A refund is subject to the cap:
  rulings: [C7]
  before:
    red: { units: { G1: { at: farms, sp: 60, status: active } } }
    orange: { rp: 15 }
    spaces: { farms: { underground: { L1: 1 } } }
  orange: { operations: [offensive: farms] }
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 15 } # 15 - 2 cost + 3 PASS - 1 over the cap + 2 refund - 2 over the cap
    spaces: { farms: { underground: { L1: 0 } } }

AMBUSH takes the strongest hidden IFs against the strongest ACTIVE MU:
  rulings: [D13, D14, D9]
  before:
    red:
      units:
        1A: { at: farms, sp: 10, status: active }
        T1: { at: farms, sp: 12, status: active }
        G1: { at: farms, sp: 60, status: inactive }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 2, L2: 3 }, active: { L1: 1 } } }
  orange: { operations: [ambush: { in: farms, target: mu, with: 3 }] }
  after:
    red:
      rp: 13 # 15 - 2 upkeep
      sp-lost: 2
      units: { T1: { sp: 10 } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L2: 0 }, active: { L2: 1 } } }

The defender is picked at the battle, by its SP then:
  rulings: [D14, D2, A11]
  before:
    red:
      rp: 8
      units:
        1A: { at: gate, sp: 10, status: active }
        1B: { at: farms, sp: 10, status: active }
        T1: { at: farms, sp: 9, status: active }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 4 } } }
  orange: { operations: [ambush: { in: farms, target: mu }] }
  red: { operations: [march: { units: 1A, to: farms }] }
  after:
    red:
      rp: 9 # 8 - 2 cost + 6 PASS - 3 upkeep
      sp-lost: 2
      units: { 1A: { at: farms, sp: 8 } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 2 } } }

IFs that a SWEEP finds drop out of the AMBUSH:
  rulings: [D13]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 5 } } }
  orange: { operations: [ambush: { in: farms, target: mu, with: 5 }] }
  red: { operations: [sweep: farms] }
  # Four attack, at 1:1.
  after:
    red:
      rp: 10 # 8 - 3 cost + 6 PASS - 1 upkeep
      sp-lost: 2
      units: { 1A: { sp: 8 } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 3 } } }

Ambushers are hidden from an AIRSTRIKE, and exposed to a later battle:
  rulings: [D16, D3]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 5 } } }
  orange: { operations: [ambush: { in: farms, target: mu, with: 4 }] }
  red: { operations: [airstrike: farms, assault: farms] }
  # The AMBUSH leaves 8 SP and two ACTIVE IFs, which are then attacked at 1:1.
  after:
    red:
      rp: 8 # 8 + 2 PASS - 5 cost + 4 PASS - 1 upkeep
      sp-lost: 8
      units: { 1A: { sp: 2 } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L1: 1 } } }

AMBUSH is a PASS without its kind of target, or with nobody:
  rulings: [D15]
  before:
    red:
      units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: woods, sp: 10, status: inactive } }
      convoys: { C1: { at: woods } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 3 } }, woods: { underground: { L1: 3 } } }
  orange:
    operations:
      - ambush: { in: farms, target: convoy }
      - ambush: { in: woods, target: mu }
      - ambush: { in: farms, target: mu, with: 0 }
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 9 } # 5 + 4 PASS

AMBUSH is a PASS with no hidden IF, and on a LoC:
  rulings: [D13, I18]
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: track, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { active: { L1: 3 } }, track: { underground: { L1: 3 } } }
  orange: { operations: [ambush: { in: farms, target: mu }, ambush: { in: track, target: mu }] }
  after:
    red: { rp: 13 } # 15 - 2 upkeep
    orange: { rp: 9 } # 5 + 4 PASS

An INACTIVE MU escorts at half strength:
  rulings: [D14, D12]
  before:
    red:
      units: { 1A: { at: farms, sp: 6, status: inactive }, 1B: { at: farms, sp: 10, status: inactive } }
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 3 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }] }
  # 9 SP against 5 is 2:1.
  after:
    red:
      sp-lost: 1
      units: { 1B: { sp: 9 } }
      convoys: { C1: gone }
    orange: { rp: 13 } # 5 - 1 cost + 3 PASS + 6 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 3 } } }

A weak ACTIVE MU escorts before a strong INACTIVE one:
  rulings: [D14]
  before:
    red:
      units: { 1A: { at: farms, sp: 3, status: active }, G1: { at: farms, sp: 60, status: inactive } }
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 2 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }] }
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 1
      units: { 1A: { sp: 2 } }
      convoys: { C1: gone }
    orange: { rp: 13 } # 5 - 1 cost + 3 PASS + 6 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 2 } } }

One Convoy is hit, the first that is not depleted:
  rulings: [D15, A11]
  before:
    red:
      units: { 1A: { at: farms, sp: 10, status: active } }
      convoys: { C1: { at: farms, depleted: true }, C2: { at: farms }, C3: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 3 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }] }
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 1
      units: { 1A: { sp: 9 } }
      convoys: { C2: { depleted: true } }
    orange: { rp: 10 } # 5 - 1 cost + 3 PASS + 3 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 2 } } }

A depleted Convoy that is depleted again is destroyed, for 3 RP:
  rulings: [F2]
  before:
    red:
      units: { 1A: { at: farms, sp: 10, status: active } }
      convoys: { C1: { at: farms, depleted: true } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 3 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }] }
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 1
      units: { 1A: { sp: 9 } }
      convoys: { C1: gone }
    orange: { rp: 10 } # 5 - 1 cost + 3 PASS + 3 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 2 } } }

A Convoy whose escort has just died is destroyed without loss:
  rulings: [F1, D6]
  before:
    red:
      units: { 1A: { at: farms, sp: 4, status: active } }
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 6 } } }
  orange:
    operations:
      - ambush: { in: farms, target: mu, with: 4 }
      - ambush: { in: farms, target: convoy }
  after:
    red:
      sp-lost: 4
      units: { 1A: gone }
      convoys: { C1: gone }
    orange: { rp: 11 } # 5 - 2 cost + 2 PASS + 6 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 4 } } }

An AMBUSH does not turn on the MU when the Convoy has left:
  rulings: [D6, D15]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 3 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }] }
  red: { operations: [march: { convoy: C1, to: gate }] }
  after:
    red:
      rp: 11 # 8 - 2 cost + 6 PASS - 1 upkeep
      convoys: { C1: { at: gate } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS

A Convoy that is captured first leaves the ambushers hidden:
  rulings: [F4, D6]
  before:
    red: { convoys: { C1: { at: farms } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 1 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }] }
  after:
    red: { convoys: { C1: gone } }
    orange: { rp: 13 } # 5 - 1 cost + 6 captured + 3 PASS

The check after the battles captures a Convoy whose guard died:
  rulings: [B1, F4]
  before:
    red:
      units: { 1A: { at: farms, sp: 4, status: active } }
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 4 } } }
  orange: { operations: [offensive: farms] }
  after:
    red:
      sp-lost: 4
      units: { 1A: gone }
      convoys: { C1: gone }
    orange: { rp: 12 } # 5 - 2 cost + 3 PASS + 6 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 2 } } }

That check also destroys Bases whose IFs died:
  rulings: [B1, I20]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { bases: 2, active: { L1: 4 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { farms: { bases: 0, active: { L1: 0 } } }

A loss beyond the last IF destroys a Base:
  rulings: [I21]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 6, status: active } }
    spaces: { farms: { bases: 2, active: { L2: 2 } } }
  red: { operations: [assault: farms] }
  # At 1:2 ORANGE loses 3: two IFs and a Base. No MU is left to overrun the other.
  after:
    red:
      rp: 9 # 8 - 5 cost + 6 PASS
      sp-lost: 6
      units: { 1A: gone }
    spaces: { farms: { bases: 1, active: { L2: 0 } } }

Mountains halve the loss first:
  rulings: [I21, E11]
  before:
    red:
      rp: 8
      units: { 1A: { at: peak, sp: 6, status: active } }
    spaces: { peak: { bases: 2, active: { L1: 2 } } }
  red: { operations: [assault: peak] }
  after:
    red:
      rp: 9 # 8 - 5 cost + 6 PASS
      sp-lost: 6
      units: { 1A: gone }
    spaces: { peak: { bases: 1, active: { L1: 0 } } }

A hidden IF shields the Bases from it:
  rulings: [I21, D9]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 6, status: active } }
    spaces: { farms: { bases: 2, active: { L2: 2 }, underground: { L1: 1 } } }
  red: { operations: [assault: farms] }
  after:
    red:
      rp: 9 # 8 - 5 cost + 6 PASS
      sp-lost: 6
      units: { 1A: gone }
    spaces: { farms: { active: { L2: 0 } } }

ORANGE's own attack can cost it a Base:
  rulings: [I21]
  before:
    red: { units: { 1A: { at: farms, sp: 5, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { bases: 2, underground: { L1R: 1 } } }
  orange: { operations: [offensive: farms] }
  after:
    red:
      sp-lost: 5
      units: { 1A: gone }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { bases: 1, underground: { L1R: 0 } } }
