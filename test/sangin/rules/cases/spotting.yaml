a check passes at its total:
  rulebook: a passed spot check raises the meter
  blue: &spot { activations: { A: [spot Z] } }
  umpire: { rolls: { spot-A-1: 60 } }
  after: &contact { figures: { Z: { spotted: contact } } }

and fails one above it:
  rulebook: a passed spot check raises the meter
  blue: *spot
  umpire: { rolls: { spot-A-1: 61 } }
  after: {}

a Hidden figure that is spotted goes to Contact:
  rulings: [revealed]
  campaign: &sharp { figures: { A: { skills: { spot: 100 } } } }
  before: { figures: { Z: { spotted: hidden } } }
  blue: *spot
  umpire: &quarter { rolls: { spot-A-1: 25 } }
  after: *contact

or one box along the card:
  rulings: [revealed]
  campaign: *sharp
  rules: { revealed: one-step }
  before: { figures: { Z: { spotted: covert } } }
  blue: *spot
  umpire: *quarter
  after: { figures: { Z: { spotted: hidden } } }

moving ends Hidden, but not Covert:
  rulings: [move-reveals]
  before: { figures: { A: { spotted: hidden }, B: { spotted: covert } } }
  blue: { activations: { A: [move to the wall], B: [move to the market] } }
  umpire: { moves: { A-1: unchanged, B-1: unchanged } }
  after: { figures: { A: { spotted: undetected } } }

unless the campaign says otherwise:
  rulings: [move-reveals]
  rules: { move-reveals: false }
  before: { figures: { A: { spotted: hidden } } }
  blue: { activations: { A: [move to the wall] } }
  umpire: { moves: { A-1: unchanged } }
  after: {}

a figure hides or blends in only out of enemy sight:
  rulings: [hide-ap, blend-in-ap]
  blue: { activations: { A: [hide], B: [hide] } }
  red: { activations: { Y: [blend-in] } }
  after: { figures: { B: { spotted: hidden }, Y: { spotted: covert } } }
  says: [Z has line of sight, B becomes Hidden (2 AP), Y becomes Covert (3 AP)]

and not while the enemy knows of it, or twice:
  rulings: [hide-ap]
  before: { figures: { B: { spotted: hidden }, Y: { spotted: confirmed } } }
  blue: { activations: { B: [hide] } }
  red: { activations: { Y: [hide] } }
  after: { figures: { Y: { spotted: contact } } }
  says: [already at Hidden, "at Contact, above Undetected"]

rifle fire adds 20:
  rulings: [fired-rifle]
  before: { figures: { Z: { fired: [assault-rifle] } } }
  blue: *spot
  umpire: { rolls: { spot-A-1: 80 } }
  after: &quiet { figures: { Z: { spotted: contact, fired: gone } } }
  says: = 80

other fire adds 30, and a suppressor takes 10 off:
  rulings: [fired-heavy]
  campaign: { figures: { Z: { weapons: { type: pistol, attachments: suppressor } } } }
  before: { figures: { Z: { fired: [pistol] } } }
  blue: *spot
  umpire: { rolls: { spot-A-1: 80 } }
  after: *quiet
  says: target fired +30 (ruling fired-heavy), suppressor -10 = 80

Gone To Ground takes 20 off beyond 6 inches:
  rulings: [gone-to-ground-spot]
  before: { figures: { Z: { suppression: 50 } }, sight: { A: { Z: 6.5 } } }
  blue: *spot
  umpire: { rolls: { spot-A-1: 41 } }
  after: { figures: { Z: { suppression: 40 } } }
  says: = 40

and nothing within them:
  rulebook: Gone To Ground gives no modifier to spotting at close range
  before: { figures: { Z: { suppression: 50 } }, sight: { A: { Z: 6 } } }
  blue: *spot
  umpire: { rolls: { spot-A-1: 60 } }
  after: { figures: { Z: { suppression: 40, spotted: contact } } }

a runner spots worse and is spotted better:
  rulings: [running-spot, running-figure]
  blue: { activations: { A: [run to the wall, spot Z] } }
  red: { activations: { Z: [spot A] } }
  umpire: { moves: { A-1: unchanged }, rolls: { spot-A-2: 41, spot-Z-1: 80 } }
  after: { figures: { A: { ran: true, spotted: contact } } }

half of its suppression comes off a figure's checks:
  rulings: [suppression-penalty]
  before: { figures: { A: { suppression: 25 } } }
  blue: *spot
  umpire: { rolls: { spot-A-1: 49 } }
  after: { figures: { A: { suppression: 15 } } }
  says: = 48

the farthest band that the range has reached counts:
  rulings: [range-bands]
  campaign: { range-bands: [{ from: 0, spot: 20 }, { from: 10, spot: -15 }, { from: 10.5, spot: -40 }] }
  blue: *spot
  umpire: { rolls: { spot-A-1: 45 } }
  after: *contact
  says: = 45

bands go from near to far:
  rulings: [range-bands]
  campaign: { range-bands: [{ from: 10 }, { from: 10 }] }
  refused: Each band must begin beyond the one before it

a stance costs its AP, and bears on the figure's checks and on those at it:
  rulings: [stances]
  campaign: &prone { stances: { prone: { ap: 2, own: { spot: -10 }, against: { spot: -30 } } } }
  blue: { activations: { A: [go prone, go prone, spot Z, aim] } }
  red: { activations: { Z: [spot A] } }
  umpire: { rolls: { spot-A-3: 51, spot-Z-1: 31 } }
  after: { figures: { A: { stance: prone } } }
  says: [already prone, = 50, = 30, with 0 left]

a figure that moves stands up:
  rulings: [stances]
  campaign: *prone
  before: { figures: { A: { stance: prone } } }
  blue: { activations: { A: [move to the wall] } }
  umpire: { moves: { A-1: unchanged } }
  after: { figures: { A: { stance: gone } } }

the umpire's modifier is added and explained:
  rulebook: a UAV can cover the area
  blue: *spot
  umpire: { modifiers: { a 1: { amount: 25, reason: a UAV overhead } }, rolls: { spot-A-1: 85 } }
  after: *contact
  says: a UAV overhead +25

a modifier on an action with no check is refused before anything is rolled:
  rulebook: only a check has modifiers
  before: { unmeasured: all }
  blue: { activations: { A: [spot Z, aim, shoot Z] } }
  umpire: { modifiers: { A-2: { amount: -40, reason: long range } } }
  refused: 'modifiers.A-2: A-2 is the action "aim"'

so is one on an action that nobody gave:
  rulebook: only a check has modifiers
  umpire: { modifiers: { B-1: { amount: 5, reason: idle } } }
  refused: There is no action B-1

one on a check that was skipped is remarked on:
  rulebook: only a check has modifiers
  blue: { activations: { A: [spot Y] } }
  umpire: { modifiers: { A-1: { amount: 5, reason: idle } } }
  after: {}
  says: No check took the umpire's modifier for A-1
