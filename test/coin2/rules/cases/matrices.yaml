# Every row of the battle matrices. A row with a fraction has a second case, in which the fraction is the greater loss.

ASSAULT 1:1, RED control:
  rulings: [D18]
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 25, status: active } }
    spaces: { farms: { active: { L1: 8 } } }
  red: { operations: [assault: farms] }
  # 25 SP against 24. Lost: 5 of 8 IFs and 6 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { G1: { sp: 19 } }
    spaces: { farms: { active: { L1: 3 } } }

ASSAULT 1:1, no control:
  rulebook: the battle matrices
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 24, status: active } }
    spaces: { farms: { active: { L1: 8 } } }
  red: { operations: [assault: farms] }
  # 24 SP against 24. Lost: 5 of 8 IFs and 6 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { G1: { sp: 18 } }
    spaces: { farms: { active: { L1: 3 } } }

ASSAULT 2:1:
  rulebook: the battle matrices
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 48, status: active } }
    spaces: { farms: { active: { L1: 8 } } }
  red: { operations: [assault: farms] }
  # 48 SP against 24. Lost: 6 of 8 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 44 } }
    spaces: { farms: { active: { L1: 2 } } }

ASSAULT 2:1, a quarter of the IFs:
  rulings: [E9, E10]
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 150, status: active } }
    spaces: { farms: { active: { L1: 25 } } }
  red: { operations: [assault: farms] }
  # 150 SP against 75. Lost: 7 of 25 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 146 } }
    spaces: { farms: { active: { L1: 18 } } }

ASSAULT 3:1:
  rulebook: the battle matrices
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 72, status: active } }
    spaces: { farms: { active: { L1: 8 } } }
  red: { operations: [assault: farms] }
  # 72 SP against 24. Lost: 7 of 8 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 68 } }
    spaces: { farms: { active: { L1: 1 } } }

ASSAULT 3:1, a third of the IFs:
  rulings: [E9, E10]
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 198, status: active } }
    spaces: { farms: { active: { L1: 22 } } }
  red: { operations: [assault: farms] }
  # 198 SP against 66. Lost: 8 of 22 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 194 } }
    spaces: { farms: { active: { L1: 14 } } }

ASSAULT 4:1:
  rulebook: the battle matrices
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 108, status: active } }
    spaces: { farms: { active: { L1: 9 } } }
  red: { operations: [assault: farms] }
  # 108 SP against 27. Lost: 8 of 9 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 104 } }
    spaces: { farms: { active: { L1: 1 } } }

ASSAULT 4:1 or better, half the IFs:
  rulings: [E9, E10]
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 240, status: active } }
    spaces: { farms: { active: { L1: 17 } } }
  red: { operations: [assault: farms] }
  # 240 SP against 51. Lost: 9 of 17 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 236 } }
    spaces: { farms: { active: { L1: 8 } } }

ASSAULT 1:1, ORANGE control:
  rulebook: the battle matrices
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 20, status: active } }
    spaces: { farms: { active: { L1: 8 } } }
  red: { operations: [assault: farms] }
  # 20 SP against 24. Lost: 4 of 8 IFs and 6 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { G1: { sp: 14 } }
    spaces: { farms: { active: { L1: 4 } } }

ASSAULT 1:1, ORANGE control, a quarter of the SP:
  rulings: [E9, E10]
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 30, status: active } }
    spaces: { farms: { active: { L1: 11 } } }
  red: { operations: [assault: farms] }
  # 30 SP against 33. Lost: 4 of 11 IFs and 8 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 8
      units: { G1: { sp: 22 } }
    spaces: { farms: { active: { L1: 7 } } }

ASSAULT 1:2:
  rulebook: the battle matrices
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 12, status: active } }
    spaces: { farms: { active: { L1: 8 } } }
  red: { operations: [assault: farms] }
  # 12 SP against 24. Lost: 3 of 8 IFs and 6 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { G1: { sp: 6 } }
    spaces: { farms: { active: { L1: 5 } } }

ASSAULT 1:2, a third of the SP:
  rulings: [E9, E10]
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 20, status: active } }
    spaces: { farms: { active: { L1: 13 } } }
  red: { operations: [assault: farms] }
  # 20 SP against 39. Lost: 3 of 13 IFs and 7 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 7
      units: { G1: { sp: 13 } }
    spaces: { farms: { active: { L1: 10 } } }

ASSAULT 1:3:
  rulebook: the battle matrices
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active } }
    spaces: { farms: { active: { L1: 10 } } }
  red: { operations: [assault: farms] }
  # 10 SP against 30. Lost: 2 of 10 IFs and 6 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { farms: { active: { L1: 8 } } }

ASSAULT 1:3 or worse, half the SP:
  rulings: [E9, E10]
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 15, status: active } }
    spaces: { farms: { active: { L1: 20 } } }
  red: { operations: [assault: farms] }
  # 15 SP against 60. Lost: 2 of 20 IFs and 8 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 8
      units: { G1: { sp: 7 } }
    spaces: { farms: { active: { L1: 18 } } }

ASSAULT 2:1, ORANGE control:
  rulings: [E3, D9]
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 48, status: active } }
    spaces: { farms: { active: { L1: 8 }, underground: { L2R: 2 } } }
  red: { operations: [assault: farms] }
  # 48 SP against 24. Lost: 6 of 8 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 44 } }
    spaces: { farms: { active: { L1: 2 } } }

ASSAULT 3:1, ORANGE control:
  rulings: [E3, D9]
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 72, status: active } }
    spaces: { farms: { active: { L1: 8 }, underground: { L2R: 4 } } }
  red: { operations: [assault: farms] }
  # 72 SP against 24. Lost: 7 of 8 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 68 } }
    spaces: { farms: { active: { L1: 1 } } }

ASSAULT 4:1, ORANGE control:
  rulings: [E3, D9]
  before:
    red:
      rp: 8
      units: { G1: { at: farms, sp: 108, status: active } }
    spaces: { farms: { active: { L1: 9 }, underground: { L2R: 6 } } }
  red: { operations: [assault: farms] }
  # 108 SP against 27. Lost: 8 of 9 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 104 } }
    spaces: { farms: { active: { L1: 1 } } }

ASSAULT 1:2, RED control:
  rulings: [E2, D17]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active }, G1: { at: farms, sp: 60, status: active } }
    spaces: { farms: { active: { L1: 7 } } }
  red: { operations: [sortie: { unit: 1A }] }
  # 10 SP against 21. Lost: 3 of 7 IFs and 6 SP.
  after:
    red:
      rp: 10 # 8 - 2 cost + 6 PASS - 2 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { farms: { active: { L1: 4 } } }

ASSAULT 1:3, RED control:
  rulings: [E2, D17]
  before:
    red:
      rp: 8
      units: { 1A: { at: farms, sp: 10, status: active }, G1: { at: farms, sp: 60, status: active } }
    spaces: { farms: { active: { L1: 10 } } }
  red: { operations: [sortie: { unit: 1A }] }
  # 10 SP against 30. Lost: 2 of 10 IFs and 6 SP.
  after:
    red:
      rp: 10 # 8 - 2 cost + 6 PASS - 2 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { farms: { active: { L1: 8 } } }

ASSAULT in mountains 1:1, RED control:
  rulings: [E11]
  before:
    red:
      rp: 8
      units: { G1: { at: peak, sp: 25, status: active } }
    spaces: { peak: { active: { L1: 8 } } }
  red: { operations: [assault: peak] }
  # 25 SP against 24. Lost: 3 of 8 IFs and 6 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { G1: { sp: 19 } }
    spaces: { peak: { active: { L1: 5 } } }

ASSAULT in mountains 2:1:
  rulings: [E11]
  before:
    red:
      rp: 8
      units: { G1: { at: peak, sp: 48, status: active } }
    spaces: { peak: { active: { L1: 8 } } }
  red: { operations: [assault: peak] }
  # 48 SP against 24. Lost: 3 of 8 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 44 } }
    spaces: { peak: { active: { L1: 5 } } }

ASSAULT in mountains 3:1:
  rulings: [E11]
  before:
    red:
      rp: 8
      units: { G1: { at: peak, sp: 72, status: active } }
    spaces: { peak: { active: { L1: 8 } } }
  red: { operations: [assault: peak] }
  # 72 SP against 24. Lost: 4 of 8 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 68 } }
    spaces: { peak: { active: { L1: 4 } } }

ASSAULT in mountains 4:1:
  rulings: [E11]
  before:
    red:
      rp: 8
      units: { G1: { at: peak, sp: 108, status: active } }
    spaces: { peak: { active: { L1: 9 } } }
  red: { operations: [assault: peak] }
  # 108 SP against 27. Lost: 4 of 9 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 104 } }
    spaces: { peak: { active: { L1: 5 } } }

ASSAULT in mountains 4:1, half the IFs:
  rulings: [E11]
  before:
    red:
      rp: 8
      units: { G1: { at: peak, sp: 240, status: active } }
    spaces: { peak: { active: { L1: 17 } } }
  red: { operations: [assault: peak] }
  # 240 SP against 51. Lost: 5 of 17 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 236 } }
    spaces: { peak: { active: { L1: 12 } } }

ASSAULT in mountains 1:1, ORANGE control:
  rulings: [E11]
  before:
    red:
      rp: 8
      units: { G1: { at: peak, sp: 20, status: active } }
    spaces: { peak: { active: { L1: 8 } } }
  red: { operations: [assault: peak] }
  # 20 SP against 24. Lost: 2 of 8 IFs and 6 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { G1: { sp: 14 } }
    spaces: { peak: { active: { L1: 6 } } }

ASSAULT in mountains 1:2:
  rulings: [E11]
  before:
    red:
      rp: 8
      units: { G1: { at: peak, sp: 12, status: active } }
    spaces: { peak: { active: { L1: 8 } } }
  red: { operations: [assault: peak] }
  # 12 SP against 24. Lost: 2 of 8 IFs and 6 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { G1: { sp: 6 } }
    spaces: { peak: { active: { L1: 6 } } }

ASSAULT in mountains 1:3:
  rulings: [E11]
  before:
    red:
      rp: 8
      units: { 1A: { at: peak, sp: 10, status: active } }
    spaces: { peak: { active: { L1: 10 } } }
  red: { operations: [assault: peak] }
  # 10 SP against 30. Lost: 1 of 10 IFs and 6 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    spaces: { peak: { active: { L1: 9 } } }

ASSAULT in mountains is halved before it is limited to the IFs there:
  rulings: [E11]
  before:
    red:
      rp: 8
      units: { G1: { at: peak, sp: 48, status: active } }
    spaces: { peak: { active: { L1: 4 } } }
  red: { operations: [assault: peak] }
  # 48 SP against 12. Lost: 4 of 4 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 44 } }
    spaces: { peak: { active: { L1: 0 } } }

ASSAULT in forest is as in the open:
  rulings: [E12]
  before:
    red:
      rp: 8
      units: { G1: { at: woods, sp: 48, status: active } }
    spaces: { woods: { active: { L1: 8 } } }
  red: { operations: [assault: woods] }
  # 48 SP against 24. Lost: 6 of 8 IFs and 4 SP.
  after:
    red:
      rp: 8 # 8 - 5 cost + 6 PASS - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 44 } }
    spaces: { woods: { active: { L1: 2 } } }

OFFENSIVE 1:1, ORANGE control:
  rulings: [D10]
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 4 } } }
  orange: { operations: [offensive: farms] }
  # 12 SP against 10. Lost: 3 of 4 IFs and 4 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 4
      units: { 1A: { sp: 6 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 1 } } }

OFFENSIVE 1:1, no control:
  rulebook: the battle matrices
  before:
    red: { units: { G1: { at: farms, sp: 12, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 4 } } }
  orange: { operations: [offensive: farms] }
  # 12 SP against 12. Lost: 3 of 4 IFs and 4 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 4
      units: { G1: { sp: 8 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 1 } } }

OFFENSIVE 2:1:
  rulebook: the battle matrices
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 7 } } }
  orange: { operations: [offensive: farms] }
  # 21 SP against 10. Lost: 2 of 7 IFs and 6 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 5 } } }

OFFENSIVE 3:1:
  rulebook: the battle matrices
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 10 } } }
  orange: { operations: [offensive: farms] }
  # 30 SP against 10. Lost: 2 of 10 IFs and 6 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 8 } } }

OFFENSIVE 3:1, a quarter of the SP:
  rulings: [E9, E10]
  before:
    red: { units: { G1: { at: farms, sp: 30, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L2R: 6 } } }
  orange: { operations: [offensive: farms] }
  # 90 SP against 30. Lost: 2 of 6 IFs and 8 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 8
      units: { G1: { sp: 22 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L2R: 0 }, active: { L2R: 4 } } }

OFFENSIVE 4:1:
  rulebook: the battle matrices
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 14 } } }
  orange: { operations: [offensive: farms] }
  # 42 SP against 10. Lost: 1 of 14 IFs and 6 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 13 } } }

OFFENSIVE 4:1 or better, a third of the SP:
  rulings: [E9, E10]
  before:
    red: { units: { G1: { at: farms, sp: 20, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L2R: 7 } } }
  orange: { operations: [offensive: farms] }
  # 105 SP against 20. Lost: 1 of 7 IFs and 7 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 7
      units: { G1: { sp: 13 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L2R: 0 }, active: { L2R: 6 } } }

OFFENSIVE 1:1, RED control:
  rulebook: the battle matrices
  before:
    red: { units: { G1: { at: farms, sp: 20, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 6 } } }
  orange: { operations: [offensive: farms] }
  # 18 SP against 20. Lost: 3 of 6 IFs and 1 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 1
      units: { G1: { sp: 19 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 3 } } }

OFFENSIVE 1:1, RED control, a quarter of the IFs:
  rulings: [E9, E10]
  before:
    red: { units: { G1: { at: farms, sp: 40, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 13 } } }
  orange: { operations: [offensive: farms] }
  # 39 SP against 40. Lost: 4 of 13 IFs and 1 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 1
      units: { G1: { sp: 39 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 9 } } }

OFFENSIVE 1:2:
  rulings: [C2]
  before:
    red: { units: { G1: { at: farms, sp: 36, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 6 } } }
  orange: { operations: [offensive: farms] }
  # 18 SP against 36. FOILED. Lost: 4 of 6 IFs and 0 SP.
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 8 } # 5 - 2 cost + 3 PASS + 2 refund
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 2 } } }

OFFENSIVE 1:2, a third of the IFs:
  rulings: [E9, E10]
  before:
    red: { units: { G1: { at: farms, sp: 78, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 13 } } }
  orange: { operations: [offensive: farms] }
  # 39 SP against 78. FOILED. Lost: 5 of 13 IFs and 0 SP.
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 8 } # 5 - 2 cost + 3 PASS + 2 refund
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 8 } } }

OFFENSIVE 1:3:
  rulings: [C2]
  before:
    red: { units: { G1: { at: farms, sp: 54, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 6 } } }
  orange: { operations: [offensive: farms] }
  # 18 SP against 54. FOILED. Lost: 5 of 6 IFs and 0 SP.
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 8 } # 5 - 2 cost + 3 PASS + 2 refund
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 1 } } }

OFFENSIVE 1:3 or worse, half the IFs:
  rulings: [E9, E10]
  before:
    red: { units: { G1: { at: farms, sp: 200, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 13 } } }
  orange: { operations: [offensive: farms] }
  # 39 SP against 200. FOILED. Lost: 7 of 13 IFs and 0 SP.
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 8 } # 5 - 2 cost + 3 PASS + 2 refund
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 6 } } }

OFFENSIVE 1:2, ORANGE control:
  rulings: [E4, D11]
  before:
    red: { units: { G1: { at: farms, sp: 72, status: inactive } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 6 } } }
  orange: { operations: [offensive: farms] }
  # 18 SP against 36. FOILED. Lost: 4 of 6 IFs and 0 SP.
  after:
    orange: { rp: 8 } # 5 - 2 cost + 3 PASS + 2 refund
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 2 } } }

OFFENSIVE 1:3, ORANGE control:
  rulings: [E4, D11]
  before:
    red: { units: { G1: { at: farms, sp: 108, status: inactive } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 6 } } }
  orange: { operations: [offensive: farms] }
  # 18 SP against 54. FOILED. Lost: 5 of 6 IFs and 0 SP.
  after:
    orange: { rp: 8 } # 5 - 2 cost + 3 PASS + 2 refund
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 1 } } }

OFFENSIVE 2:1, RED control:
  rulings: [E5, D3, D4]
  before:
    red:
      rp: 8
      units:
        1A: { at: peak, sp: 6, status: active }
        1B: { at: peak, sp: 6, status: active }
        1C: { at: peak, sp: 7, status: active }
    orange: { rp: 5 }
    spaces: { peak: { active: { L1: 6 } } }
  orange: { operations: [pass, pass, offensive: peak] }
  red: { operations: [sortie: { unit: 1A }, sortie: { unit: 1B }] }
  # RED controls at 19 to 18. Each SORTIE, at 1:3, costs its MU and one IF. That leaves 12 SP against 7.
  after:
    red:
      rp: 7 # 8 - 4 cost + 4 PASS - 1 upkeep
      sp-lost: 18
      units: { 1A: gone, 1B: gone, 1C: { sp: 1 } }
    orange: { rp: 6 } # 5 + 2 PASS - 2 cost + 1 PASS
    spaces: { peak: { active: { L1: 2 } } }

OFFENSIVE in mountains is as in the open:
  rulings: [E11]
  before:
    red: { units: { 1A: { at: peak, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { peak: { underground: { L1: 4 } } }
  orange: { operations: [offensive: peak] }
  # 12 SP against 10. Lost: 3 of 4 IFs and 4 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 4
      units: { 1A: { sp: 6 } }
    orange: { rp: 6 } # 5 - 2 cost + 3 PASS
    spaces: { peak: { underground: { L1: 0 }, active: { L1: 1 } } }

AMBUSH of an MU 1:3:
  rulings: [C2, D16]
  before:
    red: { units: { G1: { at: farms, sp: 54, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 6 } } }
  orange: { operations: [ambush: { in: farms, target: mu }] }
  # 18 SP against 54. FOILED. Lost: 4 of 6 IFs and 0 SP.
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 8 } # 5 - 1 cost + 3 PASS + 1 refund
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 2 } } }

AMBUSH of an MU 1:3 or worse, a third of the IFs:
  rulings: [E9, E10]
  before:
    red: { units: { G1: { at: farms, sp: 200, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 13 } } }
  orange: { operations: [ambush: { in: farms, target: mu }] }
  # 39 SP against 200. FOILED. Lost: 5 of 13 IFs and 0 SP.
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 8 } # 5 - 1 cost + 3 PASS + 1 refund
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 8 } } }

AMBUSH of an MU 1:2:
  rulebook: the battle matrices
  before:
    red: { units: { G1: { at: farms, sp: 36, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 6 } } }
  orange: { operations: [ambush: { in: farms, target: mu }] }
  # 18 SP against 36. Lost: 3 of 6 IFs and 2 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 2
      units: { G1: { sp: 34 } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 3 } } }

AMBUSH of an MU 1:2, a quarter of the IFs:
  rulings: [E9, E10]
  before:
    red: { units: { G1: { at: farms, sp: 78, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 13 } } }
  orange: { operations: [ambush: { in: farms, target: mu }] }
  # 39 SP against 78. Lost: 4 of 13 IFs and 2 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 2
      units: { G1: { sp: 76 } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 9 } } }

AMBUSH of an MU 1:1:
  rulebook: the battle matrices
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 4 } } }
  orange: { operations: [ambush: { in: farms, target: mu }] }
  # 12 SP against 10. Lost: 2 of 4 IFs and 2 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 2
      units: { 1A: { sp: 8 } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 2 } } }

AMBUSH of an MU 2:1:
  rulings: [E8]
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 7 } } }
  orange: { operations: [ambush: { in: farms, target: mu }] }
  # 21 SP against 10. Lost: 3 of 7 IFs and 4 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 4
      units: { 1A: { sp: 6 } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 4 } } }

AMBUSH of an MU 3:1:
  rulebook: the battle matrices
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 10 } } }
  orange: { operations: [ambush: { in: farms, target: mu }] }
  # 30 SP against 10. Lost: 2 of 10 IFs and 6 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 8 } } }

AMBUSH of an MU 4:1:
  rulebook: the battle matrices
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 13 } } }
  orange: { operations: [ambush: { in: farms, target: mu }] }
  # 39 SP against 10. Lost: 2 of 13 IFs and 6 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 6
      units: { 1A: { sp: 4 } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 11 } } }

AMBUSH of an MU 4:1 or better, a quarter of the SP:
  rulings: [E6, E9, E10]
  before:
    red: { units: { G1: { at: farms, sp: 30, status: active } } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L2R: 12 } } }
  orange: { operations: [ambush: { in: farms, target: mu }] }
  # 180 SP against 30. Lost: 2 of 12 IFs and 8 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 8
      units: { G1: { sp: 22 } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { farms: { underground: { L2R: 0 }, active: { L2R: 10 } } }

AMBUSH in mountains is as in the open:
  rulings: [E11]
  before:
    red: { units: { 1A: { at: peak, sp: 10, status: active } } }
    orange: { rp: 5 }
    spaces: { peak: { underground: { L1: 4 } } }
  orange: { operations: [ambush: { in: peak, target: mu }] }
  # 12 SP against 10. Lost: 2 of 4 IFs and 2 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 2
      units: { 1A: { sp: 8 } }
    orange: { rp: 7 } # 5 - 1 cost + 3 PASS
    spaces: { peak: { underground: { L1: 0 }, active: { L1: 2 } } }

AMBUSH of a Convoy 1:3:
  rulings: [F3]
  before:
    red:
      units: { G1: { at: farms, sp: 27, status: active } }
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 3 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }] }
  # 9 SP against 27. Lost: 2 of 3 IFs and 0 SP.
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 8 } # 5 - 1 cost + 3 PASS + 1 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 1 } } }

AMBUSH of a Convoy 1:2:
  rulings: [F3]
  before:
    red:
      units: { G1: { at: farms, sp: 18, status: active } }
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 3 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }] }
  # 9 SP against 18. Lost: 1 of 3 IFs and 0 SP.
  after:
    red: { rp: 14 } # 15 - 1 upkeep
    orange: { rp: 8 } # 5 - 1 cost + 3 PASS + 1 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 2 } } }

AMBUSH of a Convoy 1:1:
  rulebook: the battle matrices
  before:
    red:
      units: { 1A: { at: farms, sp: 10, status: active } }
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 3 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }] }
  # 9 SP against 10. Lost: 1 of 3 IFs and 1 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 1
      units: { 1A: { sp: 9 } }
      convoys: { C1: { depleted: true } }
    orange: { rp: 10 } # 5 - 1 cost + 3 PASS + 3 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 2 } } }

AMBUSH of a Convoy 2:1:
  rulebook: the battle matrices
  before:
    red:
      units: { 1A: { at: farms, sp: 10, status: active } }
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 7 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }] }
  # 21 SP against 10. Lost: 0 of 7 IFs and 1 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 1
      units: { 1A: { sp: 9 } }
      convoys: { C1: gone }
    orange: { rp: 13 } # 5 - 1 cost + 3 PASS + 6 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 7 } } }

AMBUSH of a Convoy 3:1:
  rulebook: the battle matrices
  before:
    red:
      units: { 1A: { at: farms, sp: 10, status: active } }
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 10 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }] }
  # 30 SP against 10. Lost: 0 of 10 IFs and 4 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 4
      units: { 1A: { sp: 6 } }
      convoys: { C1: gone }
    orange: { rp: 13 } # 5 - 1 cost + 3 PASS + 6 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 10 } } }

AMBUSH of a Convoy 4:1 or better:
  rulebook: the battle matrices
  before:
    red:
      units: { 1A: { at: farms, sp: 10, status: active } }
      convoys: { C1: { at: farms } }
    orange: { rp: 5 }
    spaces: { farms: { underground: { L1: 20 } } }
  orange: { operations: [ambush: { in: farms, target: convoy }] }
  # 60 SP against 10. Lost: 0 of 20 IFs and 4 SP.
  after:
    red:
      rp: 14 # 15 - 1 upkeep
      sp-lost: 4
      units: { 1A: { sp: 6 } }
      convoys: { C1: gone }
    orange: { rp: 13 } # 5 - 1 cost + 3 PASS + 6 captured
    spaces: { farms: { underground: { L1: 0 }, active: { L1: 20 } } }
