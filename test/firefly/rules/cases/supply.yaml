# Blocked roads, convoys and the supply ladder.

the rulebook's example, 6 and 6 against 7:
  rulings: [supply-version, protection-dice]
  before:
    insurgents: { cells: { G1: { at: ford, value: 1 }, G2: { at: ford, value: 1 } } }
  umpire: { rolls: { supply-ford: [6, 6], convoy-ford: 7 } }
  after:
    coalition: { supply: Normal }
  says: "its 7 cancels a 6, leaving 1 success"

the dice are the sum of the values in the area:
  rulebook: cells that block a road roll a d6 for each point of their value
  before:
    insurgents: { cells: { G1: { at: ford, value: 2 }, G2: { at: ford, value: 3 }, G3: { at: farm, value: 1 } } }
  umpire: { rolls: { supply-ford: 1, convoy-ford: 1 } }
  refused: "This roll is 5d6."

a cell off the roads blocks nothing:
  rulebook: cells that block a road roll a d6 for each point of their value
  before:
    insurgents: { cells: { G1: { at: farm, value: 3 } } }
  after: {}
  never-says: "is blocked by"

a cell blocks where it stands after moving:
  rulebook: cells that block a road roll a d6 for each point of their value
  before:
    insurgents: { cells: { G1: { at: farm, value: 1 }, G2: { at: town, value: 1 } } }
  insurgents: { move: { G1: ford, G2: hill } }
  umpire: { rolls: { supply-ford: 6, convoy-ford: 1, supply-town: 6, convoy-town: 1 } }
  after:
    coalition: { supply: Normal }
    insurgents: { cells: { G1: { at: ford }, G2: { at: hill } } }

a squad in place guards its road:
  rulings: [guards]
  before:
    coalition: { squads: { A: { at: ford } } }
    insurgents: { cells: { G1: { at: farm, value: 1 } } }
  insurgents: { move: { G1: ford } }
  umpire: { engagements: { ford: { winner: draw } }, rolls: { supply-ford: 6, convoy-ford: 1 } }
  after:
    insurgents: { cells: { G1: { at: ford } } }
  says: "The road at ford stays open"

unless there are no guards:
  rulings: [guards]
  rules: { guards: false }
  before:
    coalition: { squads: { A: { at: ford } } }
    insurgents: { cells: { G1: { at: ford, value: 1 } } }
  umpire: { engagements: { ford: { winner: draw } }, rolls: { supply-ford: 6, convoy-ford: 1 } }
  after:
    coalition: { supply: Normal }

an unready squad guards nothing:
  rulings: [guards, depletion]
  rules: { depletion: unready }
  before:
    coalition: { squads: { A: { at: ford, depleted: true } } }
    insurgents: { cells: { G1: { at: ford, value: 1 } } }
  umpire: { rolls: { supply-ford: 6, convoy-ford: 1 } }
  after:
    coalition: { supply: Normal, squads: { A: { at: base } } }

a beaten attacker guards no road:
  rulings: [arrivals-guard]
  before:
    coalition: { squads: { A: { at: base } } }
    insurgents: { cells: { G1: { at: ford, value: 1 } } }
  coalition: { move: { A: ford } }
  umpire: { engagements: { ford: { winner: insurgents } }, rolls: { supply-ford: 6, convoy-ford: 1 } }
  after:
    coalition: { supply: Normal }
  says: "A came too late to guard it"
  never-says: "stays open"

unless arrivals guard:
  rulings: [arrivals-guard]
  rules: { arrivals-guard: true }
  before:
    coalition: { squads: { A: { at: base } } }
    insurgents: { cells: { G1: { at: ford, value: 1 } } }
  coalition: { move: { A: ford } }
  umpire: { engagements: { ford: { winner: insurgents } }, rolls: { supply-ford: 6, convoy-ford: 1 } }
  after: {}

in version 1, only a 6 counts:
  rulings: [supply-version]
  rules: { supply-version: 1 }
  before:
    insurgents: { cells: { G1: { at: ford, value: 5 } } }
  umpire: { rolls: { supply-ford: [1, 2, 3, 4, 5], convoy-ford: 1 } }
  after: {}

and each costs a level, whatever the convoy rolls:
  rulings: [supply-version]
  rules: { supply-version: 1, levels-lost: once }
  before:
    insurgents: { cells: { G1: { at: ford, value: 2 } } }
  umpire: { rolls: { supply-ford: [6, 6], convoy-ford: 8 } }
  after:
    coalition: { supply: Poor }

and protection is not sold:
  rulings: [supply-version]
  rules: { supply-version: 1 }
  before:
    coalition: { coin: 9 }
  coalition: { protection: 1 }
  after: {}
  says: "no convoy protection"

supply never falls below the last level:
  rulings: [supply-levels]
  before:
    insurgents: { cells: { G1: { at: ford, value: 3 } } }
  umpire: { rolls: { supply-ford: [6, 6, 6], convoy-ford: 1 } }
  after:
    coalition: { supply: Poor }

a 3 is no success:
  rulings: [pairing]
  before:
    insurgents: { cells: { G1: { at: ford, value: 2 } } }
  umpire: { rolls: { supply-ford: [3, 3], convoy-ford: [1] } }
  after: {}

a 4 is, and a 3 does not cancel it:
  rulings: [pairing]
  before:
    insurgents: { cells: { G1: { at: ford, value: 1 } } }
  umpire: { rolls: { supply-ford: [4], convoy-ford: [3] } }
  after:
    coalition: { supply: Normal }

a success cancels its equal:
  rulings: [pairing]
  before:
    insurgents: { cells: { G1: { at: ford, value: 1 } } }
  umpire: { rolls: { supply-ford: [4], convoy-ford: [4] } }
  after: {}

but not a higher one:
  rulings: [pairing]
  before:
    insurgents: { cells: { G1: { at: ford, value: 1 } } }
  umpire: { rolls: { supply-ford: [5], convoy-ford: [4] } }
  after:
    coalition: { supply: Normal }

it may cancel a lower one:
  rulings: [pairing]
  before:
    insurgents: { cells: { G1: { at: ford, value: 2 } } }
  umpire: { rolls: { supply-ford: [6, 4], convoy-ford: [5] } }
  after:
    coalition: { supply: Normal }

dice are paired to cancel the most:
  rulings: [pairing]
  rules: { protection-dice: 2 }
  before:
    insurgents: { cells: { G1: { at: ford, value: 2 } } }
  umpire: { rolls: { supply-ford: [4, 6], convoy-ford: [6, 4] } }
  after: {}

the highest is left if nothing can match it:
  rulings: [pairing]
  rules: { protection-dice: 2 }
  before:
    insurgents: { cells: { G1: { at: ford, value: 3 } } }
  umpire: { rolls: { supply-ford: [6, 5, 4], convoy-ford: [5, 4] } }
  after:
    coalition: { supply: Normal }

by count, a 4 cancels a 6:
  rulings: [pairing]
  rules: { pairing: by-count }
  before:
    insurgents: { cells: { G1: { at: ford, value: 1 } } }
  umpire: { rolls: { supply-ford: 6, convoy-ford: 4 } }
  after: {}

two successes on one road and one on another, under each-success:
  rulings: [levels-lost, supply-levels]
  rules: { levels-lost: each-success, supply-levels: [five, four, three, two, one] }
  before:
    coalition: { supply: five }
    insurgents: { cells: { G1: { at: ford, value: 2 }, G2: { at: mill, value: 1 } } }
  umpire: { rolls: { supply-ford: [4, 4], convoy-ford: 1, supply-mill: 5, convoy-mill: 1 } }
  after:
    coalition: { supply: two }

two successes on one road and one on another, under each-road:
  rulings: [levels-lost, supply-levels]
  rules: { levels-lost: each-road, supply-levels: [five, four, three, two, one] }
  before:
    coalition: { supply: five }
    insurgents: { cells: { G1: { at: ford, value: 2 }, G2: { at: mill, value: 1 } } }
  umpire: { rolls: { supply-ford: [4, 4], convoy-ford: 1, supply-mill: 5, convoy-mill: 1 } }
  after:
    coalition: { supply: three }

two successes on one road and one on another, under once:
  rulings: [levels-lost, supply-levels]
  rules: { levels-lost: once, supply-levels: [five, four, three, two, one] }
  before:
    coalition: { supply: five }
    insurgents: { cells: { G1: { at: ford, value: 2 }, G2: { at: mill, value: 1 } } }
  umpire: { rolls: { supply-ford: [4, 4], convoy-ford: 1, supply-mill: 5, convoy-mill: 1 } }
  after:
    coalition: { supply: four }

bought dice roll at every blocked road:
  rulings: [protection-cost]
  before:
    coalition: { coin: 9 }
    insurgents: { cells: { G1: { at: ford, value: 1 }, G2: { at: mill, value: 1 } } }
  coalition: { protection: 2 }
  umpire: { rolls: { supply-ford: 6, convoy-ford: [1, 1, 8], supply-mill: 6, convoy-mill: [8, 1, 1] } }
  after:
    coalition: { coin: 1 }

dice are bought while the COIN lasts:
  rulings: [protection-cost]
  before:
    coalition: { coin: 7 }
  coalition: { protection: 2 }
  after:
    coalition: { coin: 3 }

and up to the limit:
  rulings: [most-protection]
  before:
    coalition: { coin: 20 }
  coalition: { protection: 5 }
  after:
    coalition: { coin: 8 }

the campaign sets the die, the price and the limit:
  rulings: [protection-die, protection-cost, most-protection]
  rules: { protection-die: d12, protection-cost: 0, most-protection: 1 }
  before:
    insurgents: { cells: { G1: { at: ford, value: 1 } } }
  coalition: { protection: 2 }
  umpire: { rolls: { supply-ford: 6, convoy-ford: [1, 12] } }
  after: {}

a quiet turn restores supply:
  rulings: [supply-recovery]
  before:
    coalition: { supply: Poor }
  after:
    coalition: { supply: Abundant }

or one level of it:
  rulings: [supply-recovery]
  rules: { supply-recovery: one-level }
  before:
    coalition: { supply: Poor }
  after:
    coalition: { supply: Normal }

disrupted supply is counted from the best level:
  rulings: [repeat-disruption]
  before:
    coalition: { supply: Normal }
    insurgents: { cells: { G1: { at: ford, value: 1 } } }
  umpire: { rolls: { supply-ford: 6, convoy-ford: 1 } }
  after: {}

but does not rise:
  rulings: [repeat-disruption]
  before:
    coalition: { supply: Poor }
    insurgents: { cells: { G1: { at: ford, value: 1 } } }
  umpire: { rolls: { supply-ford: 6, convoy-ford: 1 } }
  after: {}

afresh, it may rise:
  rulings: [repeat-disruption]
  rules: { repeat-disruption: afresh }
  before:
    coalition: { supply: Poor }
    insurgents: { cells: { G1: { at: ford, value: 1 } } }
  umpire: { rolls: { supply-ford: 6, convoy-ford: 1 } }
  after:
    coalition: { supply: Normal }

deepening, it falls from where it was:
  rulings: [repeat-disruption]
  rules: { repeat-disruption: deepens }
  before:
    coalition: { supply: Normal }
    insurgents: { cells: { G1: { at: ford, value: 1 } } }
  umpire: { rolls: { supply-ford: 6, convoy-ford: 1 } }
  after:
    coalition: { supply: Poor }
