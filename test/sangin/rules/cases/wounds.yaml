friend and foe in sight of a wound take the suppression of the initial attack:
  rulebook: those witnessing an injury take suppression at the level of the initial attack
  rulings: [witnesses, wound-suppression]
  before:
    &hit {
      figures: { Z: { hits: [{ tokens: 1, suppression: 13 }, { tokens: 1, suppression: 19 }] } },
      sight: { Y: { Z: 3 } },
    }
  umpire: &light { rolls: { injury-Z: 3 } }
  after:
    figures:
      A: { suppression: 13 }
      Y: { suppression: 13 }
      Z: &wounded { hits: gone, wound: lightly-wounded, suppression: 20 }

a campaign may spare the enemy:
  rulings: [witnesses]
  rules: { witnesses: friends }
  before: *hit
  umpire: *light
  after: { figures: { Y: { suppression: 13 }, Z: *wounded } }

there are no witnesses without a wound:
  rulings: [witness-when]
  before: *hit
  umpire: { rolls: { injury-Z: 2 } }
  after: { figures: { Z: { hits: gone } } }

unless they are suppressed at the hit:
  rulings: [witness-when]
  rules: { witness-when: hit, spot-to-shoot: false, recovery: 0 }
  red: { activations: { Z: [shoot A] } }
  umpire: { rolls: { shot-Z-1: 50, suppression-Z-1-on-A: [2, 3] } }
  after:
    figures:
      A: { down: true, suppression: 5, hits: [{ tokens: 2, suppression: 5 }] }
      Z: { suppression: 5, fired: [assault-rifle], spent: { assault-rifle: 1 } }

the umpire names the witnesses among those whose sight is not known:
  rulings: [witnesses]
  before: &moved { <<: *hit, sight: {}, unmeasured: { sight: [Z], bystanders: true } }
  umpire: { <<: *light, table: { Z: { witnesses: B } } }
  after:
    { figures: { A: { suppression: 13 }, B: { suppression: 13 }, Z: *wounded }, seen: { B: [Z] }, unseen: { Y: [Z] } }

and the round waits for that:
  rulings: [witnesses]
  before: *moved
  umpire: *light
  waits: [the witnesses who have Z in sight (Z)]

a heavy wound holds suppression at 60:
  rulings: [wound-suppression]
  before: { figures: { B: { hits: [{ tokens: 1 }] } } }
  umpire: { rolls: { injury-B: 8 } }
  after: { figures: { B: { hits: gone, wound: heavily-wounded, suppression: 60 } } }

as written, it caps it there:
  rulings: [wound-suppression]
  rules: { wound-suppression: cap, recovery: 0 }
  before: { figures: { B: { suppression: 90, hits: [{ tokens: 1 }] } } }
  umpire: { rolls: { injury-B: 8 } }
  after: { figures: { B: { hits: gone, wound: heavily-wounded, suppression: 60 } } }
