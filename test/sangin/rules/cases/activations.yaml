an activation has 3 AP, and an action that is skipped costs none:
  rulings: [action-points, minor-ap, recovery]
  before: { figures: { A: { suppression: 49 } } }
  blue: { activations: { A: [spot Y, recover, recover, recover, aim] } }
  after: { figures: { A: { suppression: 9 } } }
  says: [Y is out of sight, "A cannot AIM: it costs 1 AP, with 0 left"]

ties go by campaign order:
  rulings: [initiative-ties]
  campaign: &tied { figures: { Z: { initiative: 40 } } }
  blue: { live: true }
  red: { live: true }
  waits: [the next actions of A]

or to the higher roll:
  rulings: [initiative-ties]
  campaign: *tied
  rules: { initiative-ties: roll }
  blue: { live: true }
  red: { live: true }
  umpire: { rolls: { initiative-A: 5, initiative-Z: 6 } }
  waits: [the next actions of Z]

Tempo buys an action point:
  rulings: [tempo-ap]
  before: { figures: { A: { tempo: 1 } } }
  blue: { activations: { A: [tempo, tempo, move to the far wall for 4 AP] } }
  umpire: { moves: { A-3: unchanged } }
  after: { figures: { A: { tempo: 0 } } }
  says: [the Tempo meter is at 0, A moves (4 AP)]

a figure that is down gets up first:
  rulings: [get-up-ap]
  before: { figures: { A: { down: true, suppression: 45 } } }
  blue: { activations: { A: [recover, recover, recover] } }
  after: { figures: { A: { down: false, suppression: 15 } } }

a figure that has Gone To Ground has 2 AP and does not run:
  rulings: [gone-to-ground-ap]
  before: { figures: { A: { suppression: 50 } } }
  blue: { activations: { A: [run to the wall, recover, recover, recover] } }
  after: { figures: { A: { suppression: 20 } } }
  says: the figure has Gone To Ground

the Pinned do nothing, not even for free:
  rulings: [pinned-ap]
  before: { figures: { A: { suppression: 100, tempo: 1 }, Z: { spotted: engaged } } }
  blue: { activations: { A: [tempo, spot Z] } }
  after: { figures: { A: { suppression: 90 } } }
  never-says: looks for

a live figure is asked as it activates, and a plotted one is not:
  rulebook: figures activate one at a time, by initiative
  blue: { live: true, activations: { A: [aim] } }
  waits: [the next actions of B (B-1)]

it is asked again while it has AP, after its spot check is rolled:
  rulebook: an activation has three action points
  blue: &live { live: true, activations: { B: [hold] } }
  umpire: { actions: { A-1: spot Z }, rolls: { spot-A-1: 60 } }
  waits: [the next actions of A (A-2)]
  says: Z goes from Undetected to Contact

one answer may give several actions, and end the activation:
  rulebook: an activation has three action points
  blue: *live
  umpire: { actions: { A-1: "spot Z, then aim at Z and done." }, rolls: { spot-A-1: 60 } }
  after: { figures: { Z: { spotted: contact } }, live: [blue] }
  says: [A aims, A does nothing more]

a live action that cannot be taken is refused while the player can give another:
  rulings: [spot-to-shoot]
  blue: *live
  umpire: { actions: { A-1: shoot Z } }
  refused: "actions.A-1: A cannot SHOOT at Z: no spot check on Z has passed"

one that a die has spoilt is skipped, and the player is asked again:
  rulings: [spot-to-shoot]
  blue: *live
  umpire: { actions: { A-1: "spot Z, shoot Z" }, rolls: { spot-A-1: 61 } }
  waits: [the next actions of A (A-3)]

so is one that the umpire's measurement has spoilt:
  rulebook: a spot check needs a line of sight
  before: { unmeasured: { sight: [A] } }
  blue: *live
  umpire: { actions: { A-1: spot Y }, table: { A-1: { range: unseen } } }
  waits: [the next actions of A (A-2)]

an answer cannot move another figure:
  rulebook: figures activate one at a time, by initiative
  blue: *live
  umpire: { actions: { A-1: B moves to the wall } }
  refused: It is A that activates here, not B

a place cannot swallow the next action:
  rulebook: an activation has three action points
  blue: *live
  umpire: { actions: { A-1: move to the wall shoot Z } }
  refused: holds another action

a force with nobody left to activate loses:
  rulings: [last-standing]
  before: &last { figures: { Y: { wound: kia }, Z: { hits: [{ tokens: 1 }] } } }
  umpire: { rolls: { injury-Z: 9 } }
  after: { figures: { Z: { hits: gone, wound: combat-ineffective } }, result: { winner: blue, reason: last-standing } }

unless the campaign says otherwise:
  rulings: [last-standing]
  rules: { last-standing: false }
  before: *last
  umpire: { rolls: { injury-Z: 9 } }
  after: { figures: { Z: { hits: gone, wound: combat-ineffective } } }

after the last round tokens are tested, and the losses decide:
  rulings: [last-round]
  rules: { last-round: 1 }
  before: { figures: { B: { wound: combat-ineffective, hits: [{ tokens: 1 }] } } }
  umpire: { rolls: { injury-B-at-end: 10 } }
  after: { figures: { B: { hits: gone, wound: kia } }, result: { winner: red, reason: time } }

equal losses are a draw:
  rulings: [last-round]
  rules: { last-round: 1 }
  after: { result: { winner: draw, reason: time } }

a surrender ends the fight before anyone acts:
  rulebook: a side may give up
  blue: { activations: { A: [spot Z] } }
  red: { surrender: true }
  after: { result: { winner: blue, reason: surrender } }
  never-says: looks for
