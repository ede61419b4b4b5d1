# Battles fought by hand, and what else the umpire enters. RED's 15 RP are full again before its upkeep.

A simulated battle comes before one fought by hand that was declared earlier:
  rulings: [D3]
  before: &contested
    red: { units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: farms, sp: 10, status: active } } }
    spaces: { farms: { active: { L1: 8 } } }
  red: { operations: [assault: farms] }
  orange: { operations: [pass, offensive: farms] }
  umpire: { battles: { red-1: manual } }
  waits: [the result of battle red-1]
  # 24 against 20 under ORANGE control is 1:1, and costs 3 IFs and 4 SP.
  says: ["(orange-2), at 1:1: ORANGE loses 3 IFs and RED 4 SP", "RED: 1A (8) and 1B (8)"]
  never-says: provisional

So it does if the other is not played in time:
  rulings: [D3]
  before: *contested
  red: { operations: [assault: farms] }
  orange: { operations: [pass, offensive: farms] }
  umpire: { battles: { red-1: late } }
  after:
    # Then 16 against 15 is 1:1 as well, and costs 4 IFs and 6 SP.
    red: { rp: 13, sp-lost: 10, units: { 1A: { sp: 5 }, 1B: { sp: 5 } } }
    spaces: { farms: { active: { L1: 1 } } }

An ASSAULT fought by hand meets the IFs that a later AMBUSH exposed:
  rulings: [D3, D16]
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    spaces: { farms: { underground: { L1: 4 } } }
  red: { operations: [assault: farms] }
  orange: { operations: [pass, ambush: { in: farms, target: mu }] }
  umpire: { battles: { red-1: manual } }
  waits: [the result of battle red-1]
  says: "ORANGE: 2 ACTIVE L1 IFs"

A simulated battle that ends the campaign leaves none to fight by hand:
  rulings: [D3, K8]
  before:
    meter: 1
    red:
      sp-lost: 19
      units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: woods, sp: 10, status: active } }
    spaces: { farms: { active: { L1: 2 } }, woods: { active: { L1: 2 } } }
  red: &two-assaults { operations: [assault: farms, assault: woods] }
  umpire: { battles: { red-1: manual } }
  after:
    meter: 0
    result: { winner: orange, reason: meter }
    red: { rp: 9, sp-lost: 23, units: { 1B: { sp: 6 } } }
    spaces: { woods: gone }

A result is not published while an earlier battle could still end the campaign:
  rulings: [D3, K8]
  before: &two-fronts
    red: { units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: woods, sp: 10, status: active } } }
    spaces: { farms: { active: { L1: 2 } }, woods: { active: { L1: 2 } } }
  red: *two-assaults
  umpire: { battles: { red-1: manual, red-2: { units: { 1B: 50 }, ifs: { L1: [0, 0] } } } }
  waits: [the result of battle red-1]
  says: could still change it or end the campaign
  never-says: ORANGE loses

It is checked at once all the same:
  rulings: [M8]
  before: *two-fronts
  red: *two-assaults
  umpire: { battles: { red-1: manual, red-2: { units: { 1B: 50 }, ifs: { L1: [0] } } } }
  refused: has 2 L1 IFs, but the result lists 1

An AIRSTRIKE supports the defence against an OFFENSIVE from hiding:
  rulings: [H12, H9]
  before: &hiding
    red: { units: { 1A: { at: farms, sp: 10, status: active }, 1B: { at: farms, sp: 10, status: active } } }
    spaces: { farms: { underground: { L1: 6 } } }
  red: { operations: [airstrike: farms] }
  orange: { operations: [offensive: farms] }
  umpire: { battles: { orange-1: manual } }
  waits: [the result of battle orange-1]
  says: ["-2 RP; now 13", RED has 12 airstrikes]

It has no target if that OFFENSIVE is simulated:
  rulings: [H12]
  before: *hiding
  red: { operations: [airstrike: farms] }
  orange: { operations: [offensive: farms] }
  after:
    # 18 against 20 under RED control is 1:1.
    red: { rp: 13, sp-lost: 1, units: { 1A: { sp: 9 } } }
    spaces: { farms: { underground: gone, active: { L1: 3 } } }
  says: there is no target

It kills nobody if the battle is not played in time:
  rulings: [H12, H9]
  before: *hiding
  red: { operations: [airstrike: farms] }
  orange: { operations: [offensive: farms] }
  umpire: { battles: { orange-1: late } }
  after:
    red: { rp: 13, sp-lost: 1, units: { 1A: { sp: 9 } } }
    spaces: { farms: { oppose: true, underground: gone, active: { L1: 3 } } }
  says: finds every IF UNDERGROUND

A failure costs ORANGE a reinforced Level 1 IF before a Level 2:
  rulings: [M7]
  before:
    red: { units: { 1A: { at: farms, sp: 10, status: active } } }
    spaces: { farms: { underground: { L2: 1, L1R: 1 } } }
  orange: { operations: [ambush: { in: farms, target: mu }] }
  umpire:
    battles: { orange-1: { units: { 1A: 85 }, ifs: { L2: 100, L1R: 100 }, objectives: { red: yes, orange: no } } }
  after:
    red: { rp: 14, sp-lost: 1, units: { 1A: { sp: 9 } } }
    spaces: { farms: { underground: gone, active: { L2: 1 } } }
  says: from 100% to 85% (1 SP lost)

ORANGE cannot have accomplished an OFFENSIVE whose outposts held:
  rulings: [M8]
  before: *hiding
  orange: { operations: [offensive: farms] }
  umpire: { battles: { orange-1: { outposts: held, objectives: { red: no, orange: yes } } } }
  refused: mission is to take the outposts

# Choices in mid-turn

A redeployment question names who must move:
  rulings: [A4, J14]
  before: &season
    turn: 3
    red: { units: { 1A: { at: farms, sp: 10, status: active } }, convoys: { C1: { at: gate } } }
    spaces:
      {
        woods: { underground: { L1: 1 } },
        desert: { underground: { L1: 1 } },
        peak: { bases: 1, underground: { L1: 1 } },
      }
  orange: { redeploy: later }
  waits: [where to redeploy the IFs from woods and desert]

Nobody is asked if nobody must move:
  rulings: [A4]
  before: { turn: 3 }
  red: { redeploy: later }
  after: { meter: 24 }

A late redeploy to a space with no Base is refused, with the spaces that would do:
  rulings: [A4, J14]
  before: *season
  orange: { redeploy: later }
  umpire: { redeploy: { orange: { woods: farms } } }
  refused: Send the IFs from woods to peak, haven or refuge

So is one for IFs that cannot leave:
  rulings: [A4, J15]
  before: *season
  umpire: { redeploy: { orange: { peak: haven } } }
  refused: the IFs from peak cannot redeploy

So is one that sends an MU where no Convoy is:
  rulings: [A4, J12]
  before: *season
  umpire: { redeploy: { red: { 1A: city } } }
  refused: Send 1A to gate

So is one in a turn without a Redeployment:
  rulings: [A4]
  umpire: { redeploy: { orange: { woods: haven } } }
  refused: No Propaganda Turn follows

A late commit needs an ASSAULT there:
  rulings: [A4, D8]
  before: *hiding
  red: { operations: [assault: farms] }
  umpire: { commit: { woods: all } }
  refused: RED does not assault woods

MUs are held back only from a battle fought by hand:
  rulings: [D7]
  before: *contested
  red: { operations: [assault: farms] }
  umpire: { forces: { red-1: { hold-back: 1B } } }
  refused: red-1 is simulated
