# The Propaganda Turn, phase by phase.

After turn 3 every IF hides and the meter drops, with no second upkeep or drain:
  rulings: [A9, I15]
  before:
    turn: 3
    meter: 11
    red:
      rp: 0
      units: { 1A: { at: gate, sp: 10, status: active } }
      convoys: { C1: { at: gate } }
    orange: { rp: 0 }
    spaces: { city: { oppose: true, active: { L1R: 1 } }, farms: { oppose: true } }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 9
    red: { rp: 7 } # 0 + 8 PASS - 1 upkeep
    orange: { rp: 8 } # 0 + 4 PASS + 2 OPPOSE + 2 aid
    spaces: { city: { underground: { L1R: 1 }, active: { L1R: 0 } } }

One follows turn 12:
  rulings: [A9]
  before:
    turn: 12
    spaces: { city: { active: { L1: 1 } } }
  after:
    meter: 24
    spaces: { city: { underground: { L1: 1 }, active: { L1: 0 } } }

None follows turn 4:
  rulings: [A9]
  before:
    turn: 4
    red:
      replenished: true
      convoys: { C1: { at: gate, depleted: true } }
    spaces: { track: { active: { L1: 1 } }, high-road: { sabotaged: true } }
  after: {}

IFs sabotage an unguarded LoC before they redeploy:
  rulings: [J7]
  before:
    turn: 3
    spaces: { bridge: { underground: { L1: 1 } } }
  after:
    meter: 24
    spaces: { bridge: { sabotaged: true, underground: { L1: 0 } }, haven: { underground: { L1: 1 } } }

Equal strength is not enough, and an unpaid MU still guards:
  rulings: [J7, J11]
  before:
    turn: 3
    red: { units: { 1A: { at: bridge, sp: 9, status: active } } }
    spaces: { bridge: { underground: { L1: 3 } } }
  red: { activate: none }
  after:
    meter: 24
    red: { units: { 1A: { status: inactive } } }
    spaces: { bridge: { underground: { L1: 0 } }, haven: { underground: { L1: 3 } } }

An INACTIVE MU does not guard, though it has been paid for:
  rulings: [J7, J11]
  before:
    turn: 3
    red: { units: { 1A: { at: bridge, sp: 10, status: inactive } } }
    spaces: { bridge: { underground: { L1: 1 } } }
  red: { activate: all }
  after:
    meter: 24
    spaces: { bridge: { sabotaged: true, underground: { L1: 0 } }, haven: { underground: { L1: 1 } } }

Old sabotage ends unless the IFs still prevail:
  rulings: [J8]
  before:
    turn: 3
    spaces: { high-road: { sabotaged: true }, bridge: { sabotaged: true, underground: { L1: 1 } } }
  after:
    meter: 24
    spaces: { high-road: { sabotaged: false }, bridge: { underground: { L1: 0 } }, haven: { underground: { L1: 1 } } }

ORANGE gains 1 RP for each Base and marker, whoever is in control:
  rulings: [C10, C11]
  before:
    turn: 3
    red:
      units: { 1A: { at: city, sp: 10, status: active } }
      convoys: { C1: { at: city } }
    orange: { rp: 0 }
    spaces: { city: { oppose: true }, peak: { oppose: true, bases: 1, underground: { L1: 1 } }, haven: { bases: 2 } }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 24
    orange: { rp: 9 } # 0 + 4 PASS + 3 Bases + 2 OPPOSE

Aid is read after the drain:
  rulings: [C13, A3]
  before:
    turn: 3
    meter: 13
    red: { rp: 0 }
    orange: { rp: 0 }
    spaces: { city: { oppose: true }, farms: { oppose: true } }
  # The drain takes the meter to 12, where both sides are paid.
  after:
    meter: 11
    red: { rp: 13 } # 0 + 8 PASS + 5 aid
    orange: { rp: 8 } # 0 + 4 PASS + 2 OPPOSE + 2 aid

Aid is too late to pay for upkeep:
  rulings: [J4]
  before:
    turn: 3
    red:
      rp: 9
      units: { 1A: { at: gate, sp: 10, status: active } }
  red: { operations: [pass, pass, pass, convoy] }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 24
    red:
      rp: 15 # 9 + 6 PASS - 15 cost + 15 aid
      units: { 1A: { status: inactive } }
      convoys: { C1: { at: gate } }

At meter 20 aid is 15 RP for RED and 0 for ORANGE:
  rulings: [C12, C13]
  before:
    turn: 3
    meter: 20
    red:
      rp: 9
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 0 }
  red: { operations: [pass, pass, pass, convoy], activate: none }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 19
    red:
      rp: 15 # 9 + 6 PASS - 15 cost + 15 aid
      units: { 1A: { status: inactive } }
      convoys: { C1: { at: gate } }
    orange: { rp: 4 } # 0 + 4 PASS

At meter 19 aid is 10 RP for RED and 0 for ORANGE:
  rulings: [C12, C13]
  before:
    turn: 3
    meter: 19
    red:
      rp: 9
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 0 }
  red: { operations: [pass, pass, pass, convoy], activate: none }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 18
    red:
      rp: 10 # 9 + 6 PASS - 15 cost + 10 aid
      units: { 1A: { status: inactive } }
      convoys: { C1: { at: gate } }
    orange: { rp: 4 } # 0 + 4 PASS

At meter 16 aid is 10 RP for RED and 0 for ORANGE:
  rulings: [C12, C13]
  before:
    turn: 3
    meter: 16
    red:
      rp: 9
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 0 }
  red: { operations: [pass, pass, pass, convoy], activate: none }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 15
    red:
      rp: 10 # 9 + 6 PASS - 15 cost + 10 aid
      units: { 1A: { status: inactive } }
      convoys: { C1: { at: gate } }
    orange: { rp: 4 } # 0 + 4 PASS

At meter 15 aid is 5 RP for RED and 0 for ORANGE:
  rulings: [C12, C13]
  before:
    turn: 3
    meter: 15
    red:
      rp: 9
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 0 }
  red: { operations: [pass, pass, pass, convoy], activate: none }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 14
    red:
      rp: 5 # 9 + 6 PASS - 15 cost + 5 aid
      units: { 1A: { status: inactive } }
      convoys: { C1: { at: gate } }
    orange: { rp: 4 } # 0 + 4 PASS

At meter 13 aid is 5 RP for RED and 0 for ORANGE:
  rulings: [C12, C13]
  before:
    turn: 3
    meter: 13
    red:
      rp: 9
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 0 }
  red: { operations: [pass, pass, pass, convoy], activate: none }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 12
    red:
      rp: 5 # 9 + 6 PASS - 15 cost + 5 aid
      units: { 1A: { status: inactive } }
      convoys: { C1: { at: gate } }
    orange: { rp: 4 } # 0 + 4 PASS

At meter 12 aid is 5 RP for RED and 2 for ORANGE:
  rulings: [C12, C13]
  before:
    turn: 3
    meter: 12
    red:
      rp: 9
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 0 }
  red: { operations: [pass, pass, pass, convoy], activate: none }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 11
    red:
      rp: 5 # 9 + 6 PASS - 15 cost + 5 aid
      units: { 1A: { status: inactive } }
      convoys: { C1: { at: gate } }
    orange: { rp: 6 } # 0 + 4 PASS + 2 aid

At meter 11 aid is 0 RP for RED and 2 for ORANGE:
  rulings: [C12, C13]
  before:
    turn: 3
    meter: 11
    red:
      rp: 9
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 0 }
  red: { operations: [pass, pass, pass, convoy], activate: none }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 10
    red:
      rp: 0 # 9 + 6 PASS - 15 cost
      units: { 1A: { status: inactive } }
      convoys: { C1: { at: gate } }
    orange: { rp: 6 } # 0 + 4 PASS + 2 aid

At meter 9 aid is 0 RP for RED and 2 for ORANGE:
  rulings: [C12, C13]
  before:
    turn: 3
    meter: 9
    red:
      rp: 9
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 0 }
  red: { operations: [pass, pass, pass, convoy], activate: none }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 8
    red:
      rp: 0 # 9 + 6 PASS - 15 cost
      units: { 1A: { status: inactive } }
      convoys: { C1: { at: gate } }
    orange: { rp: 6 } # 0 + 4 PASS + 2 aid

At meter 8 aid is 0 RP for RED and 4 for ORANGE:
  rulings: [C12, C13]
  before:
    turn: 3
    meter: 8
    red:
      rp: 9
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 0 }
  red: { operations: [pass, pass, pass, convoy], activate: none }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 7
    red:
      rp: 0 # 9 + 6 PASS - 15 cost
      units: { 1A: { status: inactive } }
      convoys: { C1: { at: gate } }
    orange: { rp: 8 } # 0 + 4 PASS + 4 aid

At meter 5 aid is 0 RP for RED and 4 for ORANGE:
  rulings: [C12, C13]
  before:
    turn: 3
    meter: 5
    red:
      rp: 9
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 0 }
  red: { operations: [pass, pass, pass, convoy], activate: none }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 4
    red:
      rp: 0 # 9 + 6 PASS - 15 cost
      units: { 1A: { status: inactive } }
      convoys: { C1: { at: gate } }
    orange: { rp: 8 } # 0 + 4 PASS + 4 aid

At meter 4 aid is 0 RP for RED and 6 for ORANGE:
  rulings: [C12, C13]
  before:
    turn: 3
    meter: 4
    red:
      rp: 9
      units: { 1A: { at: gate, sp: 10, status: active } }
    orange: { rp: 0 }
  red: { operations: [pass, pass, pass, convoy], activate: none }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 3
    red:
      rp: 0 # 9 + 6 PASS - 15 cost
      units: { 1A: { status: inactive } }
      convoys: { C1: { at: gate } }
    orange: { rp: 10 } # 0 + 4 PASS + 6 aid

A depleted Convoy is removed, and a roll of 1 depletes another:
  rulings: [F9, F11, A10]
  before:
    turn: 3
    red: { convoys: { C1: { at: gate, depleted: true }, C2: { at: gate }, C3: { at: gate } } }
  umpire: { rolls: { depletion-C2: 1, depletion-C3: 2 } }
  after:
    meter: 24
    red: { convoys: { C1: gone, C2: { depleted: true } } }

After a REPLENISH a 2 depletes too, anywhere, for this one time:
  rulings: [F9, F10]
  before:
    turn: 3
    red:
      replenished: true
      convoys: { C1: { at: gate }, C2: { at: peak }, C3: { at: city } }
  umpire: { rolls: { depletion-C1: 1, depletion-C2: 2, depletion-C3: 3 } }
  after:
    meter: 24
    red:
      replenished: false
      convoys: { C1: { depleted: true }, C2: { depleted: true } }

A second REPLENISH does not worsen the roll, and the Convoy that it used is gone by Redeployment:
  rulings: [F10, F11, J10]
  before:
    turn: 3
    red:
      replenished: true
      units: { 1A: { at: gate, sp: 5, status: active } }
      convoys: { C1: { at: gate }, C2: { at: peak } }
  red: { operations: [replenish: gate] }
  umpire: { rolls: { depletion-C2: 3 } }
  after:
    meter: 23
    red:
      replenished: false
      units: { 1A: { sp: 10, status: inactive } }
      convoys: { C1: gone }

MUs of any kind and status move to a neighbouring Convoy, even one just depleted:
  rulings: [J9, G12, F12]
  before:
    turn: 3
    red:
      units:
        1A: { at: farms, sp: 10, status: active }
        1B: { at: city, sp: 10, status: inactive }
        V1: { at: city, sp: 10, status: active }
      convoys: { C1: { at: gate } }
  umpire: { rolls: { depletion-C1: 1 } }
  after:
    meter: 24
    red:
      units: { 1A: { at: gate }, 1B: { at: gate }, V1: { at: gate } }
      convoys: { C1: { depleted: true } }

Nothing pins a redeploying MU:
  rulings: [J9]
  before:
    turn: 3
    red:
      units: { 1A: { at: peak, sp: 10, status: active } }
      convoys: { C1: { at: woods } }
    spaces: { peak: { bases: 1, active: { L2R: 2 } } }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 24
    red: { units: { 1A: { at: woods } } }
    spaces: { peak: { underground: { L2R: 2 }, active: { L2R: 0 } } }

MUs out of reach or on a LoC stand down, and their upkeep is lost:
  rulings: [J5, J10, J11]
  before:
    turn: 3
    meter: 11
    red:
      rp: 0
      units: { 1A: { at: peak, sp: 10, status: active }, 1B: { at: track, sp: 10, status: active } }
      convoys: { C1: { at: gate } }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 10
    red:
      rp: 6 # 0 + 8 PASS - 2 upkeep
      units: { 1A: { status: inactive }, 1B: { status: inactive } }

Beside a Convoy, only the MUs paid for are ACTIVE:
  rulings: [J6]
  before:
    turn: 3
    red:
      units: { 1A: { at: gate, sp: 10, status: active }, 1B: { at: gate, sp: 10, status: inactive } }
      convoys: { C1: { at: gate } }
  red: { activate: 1B }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 24
    red: { units: { 1A: { status: inactive }, 1B: { status: active } } }

An MU with a Convoy cannot redeploy:
  rulings: [J9]
  before:
    turn: 3
    red:
      units: { 1A: { at: gate, sp: 10, status: active } }
      convoys: { C1: { at: gate }, C2: { at: city } }
  red: { redeploy: { 1A: city } }
  umpire: { rolls: { depletion-C1: 6, depletion-C2: 6 } }
  after:
    meter: 24

RED control is preferred to more Convoys:
  rulings: [J12]
  before:
    turn: 3
    red:
      units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: woods, sp: 10, status: active } }
      convoys: { C1: { at: city }, C2: { at: city }, C3: { at: woods } }
  umpire: { rolls: { depletion-C1: 6, depletion-C2: 6, depletion-C3: 6 } }
  after:
    meter: 24
    red: { units: { 1A: { at: woods } } }

Then more Convoys are preferred:
  rulings: [J12]
  before:
    turn: 3
    red:
      units: { 1A: { at: farms, sp: 10, status: active } }
      convoys: { C1: { at: gate }, C2: { at: city }, C3: { at: city } }
  umpire: { rolls: { depletion-C1: 6, depletion-C2: 6, depletion-C3: 6 } }
  after:
    meter: 24
    red: { units: { 1A: { at: city } } }

"`redeploy` decides where it is legal, and otherwise campaign order does":
  rulings: [J12, A11]
  before:
    turn: 3
    red:
      units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: farms, sp: 10, status: active } }
      convoys: { C1: { at: woods }, C2: { at: gate } }
  red: { redeploy: { 1A: woods, 1B: city } }
  umpire: { rolls: { depletion-C1: 6, depletion-C2: 6 } }
  # 1A's arrival does not make woods RED's in time to attract 1B.
  after:
    meter: 24
    red: { units: { 1A: { at: woods }, 1B: { at: gate } } }

An MU redeploys into ORANGE control if it must:
  rulings: [J12]
  before:
    turn: 3
    red:
      units: { 1A: { at: city, sp: 10, status: active }, 1B: { at: gate, sp: 10, status: inactive } }
      convoys: { C1: { at: gate } }
    spaces: { gate: { bases: 1, underground: { L1: 4 } } }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 24
    red: { units: { 1A: { at: gate } } }

The check after RED's moves destroys a Base, which has already paid:
  rulings: [B1, I20]
  before:
    turn: 3
    red:
      units: { 1A: { at: farms, sp: 10, status: active } }
      convoys: { C1: { at: gate } }
    orange: { rp: 0 }
    spaces: { gate: { bases: 1 } }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 24
    red: { units: { 1A: { at: gate } } }
    orange: { rp: 5 } # 0 + 4 PASS + 1 Bases
    spaces: { gate: { bases: 0 } }

IFs must leave a province without a Base, and a sanctuary ends their reinforcement:
  rulings: [J13, I16]
  before:
    turn: 3
    spaces: { woods: { active: { L1R: 1 }, underground: { L2R: 1 } } }
  after:
    meter: 24
    spaces: { woods: { underground: { L2R: 0 }, active: { L1R: 0 } }, haven: { underground: { L1: 1, L2: 1 } } }

IFs go to the closest controlled Base, past a closer sanctuary, and stay reinforced:
  rulings: [J13, J14]
  before:
    turn: 3
    spaces:
      peak: { active: { L1R: 1 } }
      gate: { bases: 1, underground: { L1: 1 } }
      farms: { bases: 1, underground: { L1: 1 } }
  after:
    meter: 24
    spaces: { peak: { active: { L1R: 0 } }, farms: { underground: { L1R: 1 } } }

Campaign order decides between Bases equally close:
  rulings: [J14, A11]
  before:
    turn: 3
    spaces:
      farms: { underground: { L2: 1 } }
      gate: { bases: 1, underground: { L1: 1 } }
      woods: { bases: 1, underground: { L1: 1 } }
  after:
    meter: 24
    spaces: { farms: { underground: { L2: 0 } }, gate: { underground: { L2: 1 } } }

A Base that ORANGE does not control attracts nobody, so the closest sanctuary does:
  rulings: [J14, I16, B5]
  before:
    turn: 3
    spaces: { farms: { active: { L2R: 1 } }, woods: { bases: 1 } }
  after:
    meter: 24
    spaces: { farms: { active: { L2R: 0 } }, refuge: { underground: { L2: 1 } } }

An MU that stands down gives up control in time for ORANGE's moves:
  rulings: [J3, J14]
  before:
    turn: 3
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    spaces: { farms: { bases: 1, underground: { L1: 1 } }, woods: { underground: { L2: 1 } } }
  after:
    meter: 24
    red: { units: { 1A: { status: inactive } } }
    spaces: { woods: { underground: { L2: 0 } }, farms: { underground: { L2: 1 } } }

ORANGE's `redeploy` may name any sanctuary, and is ignored where it is not legal:
  rulings: [J14, J13]
  before:
    turn: 3
    spaces:
      peak: { underground: { L2: 1 } }
      woods: { underground: { L1: 1 } }
      gate: { bases: 1, underground: { L1: 1 } }
  orange: { redeploy: { peak: refuge, woods: woods } }
  after:
    meter: 24
    spaces:
      peak: { underground: { L2: 0 } }
      woods: { underground: { L1: 0 } }
      refuge: { underground: { L2: 1 } }
      gate: { underground: { L1: 2 } }

IFs in the stronghold, in a sanctuary or at any Base cannot leave:
  rulings: [J15, M13]
  before:
    turn: 3
    red:
      units: { 1A: { at: farms, sp: 10, status: active } }
      convoys: { C1: { at: farms } }
    spaces:
      city: { underground: { L1: 1 } }
      farms: { bases: 1, underground: { L1: 1 } }
      refuge: { underground: { L1: 1 } }
  orange: { redeploy: { city: haven, farms: haven, refuge: haven } }
  umpire: { rolls: { depletion-C1: 6 } }
  after:
    meter: 24

The stronghold takes nobody in without a Base:
  rulings: [J15]
  before:
    turn: 3
    spaces: { city: { underground: { L1: 1 } }, gate: { underground: { L2: 1 } } }
  orange: { redeploy: { gate: city } }
  after:
    meter: 24
    spaces: { gate: { underground: { L2: 0 } }, refuge: { underground: { L2: 1 } } }

With one it does:
  rulings: [J15]
  before:
    turn: 3
    spaces: { city: { bases: 1, underground: { L1: 1 } }, gate: { underground: { L2: 1 } } }
  after:
    meter: 24
    spaces: { gate: { underground: { L2: 0 } }, city: { underground: { L2: 1 } } }

IFs with nowhere in reach stay:
  rulings: [J14]
  map: isle
  before:
    turn: 3
    spaces: { port: { active: { L1R: 1 } } }
  after:
    meter: 24
    spaces: { port: { underground: { L1R: 1 }, active: { L1R: 0 } } }

"`redeploy` can send them where no link leads":
  rulings: [J14]
  map: isle
  before:
    turn: 3
    spaces: { port: { active: { L1R: 1 } } }
  orange: { redeploy: { port: cove } }
  after:
    meter: 24
    spaces: { port: { active: { L1R: 0 } }, cove: { underground: { L1: 1 } } }
