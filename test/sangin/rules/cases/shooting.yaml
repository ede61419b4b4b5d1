a hit knocks down, suppresses and leaves a token for each die of firepower:
  rulings: [tokens-per-die, suppression-per-pip]
  rules: &unspotted { spot-to-shoot: false }
  red: &shoot { activations: { Z: [shoot A] } }
  umpire: &hit { rolls: { shot-Z-1: 50, suppression-Z-1-on-A: [4, 9] } }
  after:
    figures:
      A: { down: true, suppression: 13, hits: [{ tokens: 2, suppression: 13 }] }
      Z: &fired { fired: [assault-rifle], spent: { assault-rifle: 1 } }

a campaign may multiply both:
  rulings: [tokens-per-die, suppression-per-pip]
  rules: { <<: *unspotted, tokens-per-die: 2, suppression-per-pip: 3 }
  red: *shoot
  umpire: *hit
  after: { figures: { A: { down: true, suppression: 39, hits: [{ tokens: 4, suppression: 39 }] }, Z: *fired } }

a miss suppresses too:
  rulings: [misses-suppress]
  rules: *unspotted
  red: *shoot
  umpire: { rolls: { shot-Z-1: 51, suppression-Z-1-on-A: [4, 9] } }
  after: { figures: { A: { suppression: 13 }, Z: *fired } }

an attack ends Hidden:
  rulings: [attack-reveals, misses-suppress]
  rules: &harmless { spot-to-shoot: false, misses-suppress: false }
  before: { figures: { Z: { spotted: hidden } } }
  red: *shoot
  umpire: &miss { rolls: { shot-Z-1: 100 } }
  after: { figures: { Z: { <<: *fired, spotted: undetected } } }

unless the campaign says otherwise:
  rulings: [attack-reveals]
  rules: { <<: *harmless, attack-reveals: false }
  before: { figures: { Z: { spotted: covert } } }
  red: *shoot
  umpire: *miss
  after: { figures: { Z: *fired } }

a shot needs a passed spot check in the same activation:
  rulings: [spot-to-shoot]
  before: { figures: { A: { spotted: contact } } }
  red: { activations: { Z: [spot A, shoot A] } }
  umpire: { rolls: { spot-Z-1: 61 } }
  after: {}
  says: no spot check on A has passed

aiming serves one shot:
  rulings: [aim]
  rules: *harmless
  red: { activations: { Z: [aim, aim, shoot A, shoot A] } }
  umpire: { rolls: { shot-Z-3: 71, shot-Z-4: 51 } }
  after: { figures: { Z: { fired: [assault-rifle], spent: { assault-rifle: 2 } } } }
  says: [already aimed, = 70]

a target that is down, or that ran, is harder to hit:
  rulings: [down-target, running-target]
  rules: *harmless
  before: { figures: { Z: { down: true, ran: true } } }
  blue: { activations: { A: [shoot Z] } }
  umpire: { rolls: { shot-A-1: 21 } }
  after: { figures: { A: *fired, Z: { down: false, ran: false } } }
  says: = 20

a weapon's own range bands take the place of the campaign's:
  rulings: [range-bands]
  campaign:
    { range-bands: [{ from: 0, shoot: 30 }], weapons: { assault-rifle: { range-bands: [{ from: 8, shoot: -5 }] } } }
  rules: *harmless
  red: *shoot
  umpire: { rolls: { shot-Z-1: 46 } }
  after: { figures: { Z: *fired } }
  says: = 45

a magazine holds six shots:
  rulings: [magazine]
  rules: *harmless
  before: { figures: { Z: { spent: { assault-rifle: 5 } } } }
  red: { activations: { Z: [shoot A, shoot A, reload] } }
  umpire: *miss
  after: { figures: { Z: { fired: [assault-rifle], spent: gone } } }
  says: must be reloaded

or shots are not counted:
  rulings: [magazine]
  rules: { <<: *harmless, magazine: 0 }
  red: *shoot
  umpire: *miss
  after: { figures: { Z: { fired: [assault-rifle] } } }

nobody shoots at a casualty:
  rulings: [fire-on-casualties]
  rules: *harmless
  before: &casualty { figures: { A: { wound: combat-ineffective } } }
  red: *shoot
  after: {}
  says: A is Combat Ineffective (ruling fire-on-casualties)

unless the campaign allows it:
  rulings: [fire-on-casualties]
  rules: { <<: *harmless, fire-on-casualties: true }
  before: *casualty
  red: *shoot
  umpire: *miss
  after: { figures: { Z: *fired } }

a Hidden figure opens an ambush with a 3 AP weapon:
  rulings: [slow-weapons]
  campaign: &rpg { figures: { Z: { weapons: rpg-heat } } }
  before: { figures: { Z: { spotted: hidden } } }
  red: { activations: { Z: [spot A, shoot A, aim] } }
  umpire: { rolls: { spot-Z-1: 60, shot-Z-2: 45, suppression-Z-2-on-A: [1, 2, 3] }, table: { Z-2: { caught: none } } }
  after:
    figures:
      A: { spotted: contact, down: true, suppression: 6, hits: [{ tokens: 3, suppression: 6 }] }
      Z: { spotted: undetected, fired: [rpg-heat], spent: { rpg-heat: 1 } }
  says: with 0 left

only the spot check counts towards it:
  rulings: [slow-weapons]
  campaign: *rpg
  red: { activations: { Z: [spot A, aim, shoot A] } }
  umpire: { rolls: { spot-Z-1: 60 } }
  after: { figures: { A: { spotted: contact } } }
  never-says: attacks A

and a quicker weapon pays in full:
  rulings: [slow-weapons]
  campaign: { figures: { Z: { weapons: marksman-rifle } } }
  red: { activations: { Z: [spot A, aim, shoot A] } }
  umpire: { rolls: { spot-Z-1: 60 } }
  after: { figures: { A: { spotted: contact } } }
  says: it costs 2 AP, with 1 left

a Blast that misses scatters, and the umpire says who is near it:
  rulings: [scatter]
  campaign: &grenade { figures: { Z: { weapons: hand-grenade } } }
  rules: *unspotted
  red: *shoot
  umpire: { rolls: &scatter { shot-Z-1: 46, scatter-Z-1: 4, direction-Z-1: 9 } }
  waits: ['the figures within 8" of the Hand Grenade blast 4" from A towards 9 o''clock']

and then measures only to those:
  rulings: [scatter]
  campaign: *grenade
  rules: *unspotted
  red: *shoot
  umpire: { rolls: *scatter, table: { Z-1: { caught: [A, B] } }, blasts: { Z-1: { A: 4 } } }
  waits: [the distances from the Hand Grenade blast]

a grenade thrown at a place needs no spot check, and lands there:
  rulings: [area-fire]
  campaign: *grenade
  red: { activations: { Z: [area fire at the doorway] } }
  umpire:
    rolls: { shot-Z-1: 25, suppression-Z-1-on-B: [1, 1, 1] }
    table: { Z-1: { range: 15, caught: B } }
    blasts: { Z-1: { B: 3 } }
  after:
    figures:
      B: { down: true, suppression: 3, hits: [{ tokens: 3, suppression: 3 }] }
      Z: { fired: [hand-grenade], spent: { hand-grenade: 1 } }
  says: = 25

a place must be in range and in sight:
  rulings: [area-fire]
  campaign: *grenade
  red: { activations: { Z: [area fire at the doorway, { area-fire: the roof }] } }
  umpire: { table: { Z-1: { range: 16 }, Z-2: { range: unseen } } }
  after: {}
  says: [the range is 16", the place is out of sight]

bullets fired at a place suppress those who are there, and nothing is asked twice:
  rulings: [area-fire]
  red: { activations: { Z: [fire into the treeline, fire into the treeline] } }
  umpire:
    rolls: { shot-Z-1: 30, suppression-Z-1-on-B: [2, 3], shot-Z-2: 30, suppression-Z-2-on-B: [1, 1] }
    table: { Z-1: { range: 30, caught: B } }
  after: { figures: { B: { suppression: 7 }, Z: { fired: [assault-rifle], spent: { assault-rifle: 2 } } } }

those that miss a place can stray:
  rulings: [area-fire, stray-shots]
  red: { activations: { Z: [fire into the treeline] } }
  umpire:
    {
      rolls: { shot-Z-1: 31, stray-Z-1-on-Y: 15, suppression-Z-1-on-Y: [2, 3] },
      table: { Z-1: { range: 30, near: Y } },
    }
  after: { figures: { Y: { down: true, suppression: 5, hits: [{ tokens: 2, suppression: 5 }] }, Z: *fired } }

a Burst asks who stands by its target, and measures only to them:
  rulings: [burst]
  campaign: { figures: { Z: { weapons: lmg } } }
  rules: *harmless
  before: { unmeasured: { sight: [B], cover: [B], bystanders: true } }
  red: *shoot
  umpire:
    rolls: { shot-Z-1: 46, burst-Z-1-on-B: 16 }
    table: { Z-1: { caught: B, near: none }, Z-1-on-B: { range: 11, cover: 10, concealment: 0 } }
  after:
    figures: { B: { cover: 10 }, Z: { fired: [lmg], spent: { lmg: 1 } } }
    sight: { A: { Z: { range: 10, checked: true } }, B: { Z: 11 } }
    unmeasured: { cover: gone }
  says: = 15

CQB needs reach:
  rulings: [reach]
  before: { sight: { A: { Z: 2.5 } } }
  red: &cqb { activations: { Z: [cqb A] } }
  after: {}
  says: A is 2.5" away, beyond 2"

its target fends it off by passing a check:
  rulings: [cqb-defence]
  before: &close { sight: { A: { Z: 2 } } }
  red: *cqb
  umpire: { rolls: { cqb-Z-1: 40, defence-Z-1: 40 } }
  after: {}
  says: ": fended off"

bare hands have a firepower of 1:
  rulings: [bare-hands, cqb-defence]
  campaign: { figures: { Z: { weapons: gone } } }
  before: *close
  red: *cqb
  umpire: { rolls: { cqb-Z-1: 40, defence-Z-1: 41, suppression-Z-1-on-A: 7 } }
  after: { figures: { A: { down: true, suppression: 7, hits: [{ tokens: 1, suppression: 7 }] } } }

a campaign may change that, and drop the defence:
  rulings: [bare-hands, cqb-defence]
  campaign: { figures: { Z: { weapons: gone } } }
  rules: { bare-hands: 2, cqb-defence: false }
  before: *close
  red: *cqb
  umpire: { rolls: { cqb-Z-1: 40, suppression-Z-1-on-A: [3, 4] } }
  after: { figures: { A: { down: true, suppression: 7, hits: [{ tokens: 2, suppression: 7 }] } } }
  never-says: fights back
