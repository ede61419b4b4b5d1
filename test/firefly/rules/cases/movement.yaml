# Moves, meetings and raids.

one link of any kind:
  rulebook: a piece moves one link, or two by road
  before:
    coalition: { squads: { A: { at: base } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  coalition: { move: { A: farm } }
  insurgents: { move: { G1: cave } }
  after:
    coalition: { squads: { A: { at: farm } } }
    insurgents: { cells: { G1: { at: cave } } }

two roads, with or without naming the way:
  rulebook: a piece moves one link, or two by road
  before:
    coalition: { squads: { A: { at: mill }, B: { at: mill } } }
  coalition: { move: { A: ford, B: [town, ford] } }
  after:
    coalition: { squads: { A: { at: ford }, B: { at: ford } } }
  says: "A moves from mill by road through town to ford."

not three roads:
  rulebook: a piece moves one link, or two by road
  before:
    coalition: { squads: { A: { at: base } } }
  coalition: { move: { A: mill } }
  after: {}
  says: "neither next to base nor two roads from it"

not a trail and a road, in either order:
  rulebook: a piece moves one link, or two by road
  before:
    coalition: { squads: { A: { at: farm }, B: { at: ford } } }
  coalition: { move: { A: town, B: hill } }
  after: {}

not two trails:
  rulebook: a piece moves one link, or two by road
  before:
    insurgents: { cells: { G1: { at: cave, value: 1 } } }
  insurgents: { move: { G1: [wood, hill] } }
  after: {}
  says: "through wood is not two roads"

a move to where a piece is, is a hold:
  rulebook: a piece moves one link, or two by road
  before:
    coalition: { squads: { A: { at: base } } }
  coalition: { move: { A: base } }
  after: {}
  never-says: "cannot"

a piece that is not on the map does not move:
  rulebook: a piece moves one link, or two by road
  insurgents: { move: { g7: ford } }
  after: {}
  says: "G7 cannot move to ford: it is not on the map."

contact ends a road move:
  rulings: [contact-halts]
  before:
    coalition: { squads: { A: { at: base } } }
    insurgents: { cells: { G1: { at: ford, value: 1 } } }
  coalition: { move: { A: town } }
  umpire: { engagements: { ford: { winner: draw } }, rolls: { supply-ford: 1 } }
  after:
    coalition: { squads: { A: { at: ford } } }
  says: "A cannot move to town: the enemy is in the way"

unless the campaign lets it go on:
  rulings: [contact-halts]
  rules: { contact-halts: false }
  before:
    coalition: { squads: { A: { at: mill } } }
    insurgents: { cells: { G1: { at: town, value: 1 } } }
  coalition: { move: { A: ford } }
  umpire: { rolls: { supply-town: 1 } }
  after:
    coalition: { squads: { A: { at: ford } } }

a cell that leaves stops nobody:
  rulings: [contact-halts]
  before:
    coalition: { squads: { A: { at: mill } } }
    insurgents: { cells: { G1: { at: town, value: 1 } } }
  coalition: { move: { A: ford } }
  insurgents: { move: { G1: hill } }
  after:
    coalition: { squads: { A: { at: ford } } }
    insurgents: { cells: { G1: { at: hill } } }

two that enter one area stop each other:
  rulings: [contact-halts]
  before:
    coalition: { squads: { A: { at: base } } }
    insurgents: { cells: { G1: { at: town, value: 1 } } }
  coalition: { move: { A: town } }
  insurgents: { move: { G1: base } }
  umpire: { engagements: { ford: { winner: draw } }, rolls: { supply-ford: 1 } }
  after:
    coalition: { squads: { A: { at: ford } } }
    insurgents: { cells: { G1: { at: ford } } }

pieces that swap areas miss each other:
  rulings: [crossing]
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  insurgents: { move: { G1: hill } }
  after:
    coalition: { squads: { A: { at: wood } } }
    insurgents: { cells: { G1: { at: hill } } }

or meet where the cell was:
  rulings: [crossing]
  rules: { crossing: meet }
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  insurgents: { move: { G1: hill } }
  umpire: { engagements: { wood: { winner: draw } } }
  after:
    coalition: { squads: { A: { at: wood } } }

of two roads, the one with no enemy is taken:
  rulings: [contact-halts]
  campaign: { areas: { bypass: { roads: [ford, mill] } } }
  before:
    coalition: { squads: { A: { at: mill } } }
    insurgents: { cells: { G1: { at: town, value: 1 } } }
  coalition: { move: { A: ford } }
  umpire: { rolls: { supply-town: 1 } }
  after:
    coalition: { squads: { A: { at: ford } } }
  says: "through bypass"

unless the order chooses:
  rulings: [contact-halts]
  campaign: { areas: { bypass: { roads: [ford, mill] } } }
  before:
    coalition: { squads: { A: { at: mill } } }
    insurgents: { cells: { G1: { at: town, value: 1 } } }
  coalition: { move: { A: [town, ford] } }
  waits: [engagement in town]

a cell may stay on a route, and a squad may not:
  rulebook: regulars may raid an infiltration route but not stay
  before:
    coalition: { squads: { A: { at: farm } } }
    insurgents: { cells: { G1: { at: hill, value: 1 } } }
  coalition: { move: { A: pass } }
  insurgents: { move: { G1: pass } }
  after:
    insurgents: { cells: { G1: { at: pass } } }
  says: "not move there to stay"

only a route can be raided, within the reach of a move:
  rulebook: regulars may raid an infiltration route but not stay
  before:
    coalition: { squads: { A: { at: farm }, B: { at: base } } }
  coalition: { raid: { A: ford, B: pass } }
  after: {}
  says: "only an infiltration route can be raided"

an unopposed raid comes back and closes the route:
  rulings: [raids-close-routes]
  rules: { growth-per-route: 1 }
  before:
    coalition: { squads: { A: { at: farm } } }
  coalition: { raid: { A: pass } }
  after: {}
  says: "The raid closes pass"

unless raids close no routes:
  rulings: [raids-close-routes]
  rules: { growth-per-route: 1, raids-close-routes: false }
  before:
    coalition: { squads: { A: { at: farm } } }
  coalition: { raid: { A: pass } }
  after:
    insurgents: { growth: 1 }

a raid that wins drives the cell out, and not towards the raiders:
  rulings: [raids-close-routes, loser]
  rules: { growth-per-route: 1 }
  before:
    coalition: { squads: { A: { at: farm } } }
    insurgents: { cells: { G1: { at: pass, value: 2 } } }
  coalition: { raid: { A: pass } }
  umpire: { engagements: { pass: { winner: coalition } } }
  after:
    insurgents: { cells: { G1: { at: hill, value: 1 } } }

a raid that is drawn comes back and closes nothing:
  rulings: [raids-close-routes]
  rules: { growth-per-route: 1 }
  before:
    coalition: { squads: { A: { at: farm } } }
    insurgents: { cells: { G1: { at: pass, value: 2 } } }
  coalition: { raid: { A: pass } }
  umpire: { engagements: { pass: { winner: draw } } }
  after:
    insurgents: { growth: 1 }

a raid that is beaten comes back and closes nothing:
  rulings: [raids-close-routes]
  rules: { growth-per-route: 1 }
  before:
    coalition: { squads: { A: { at: farm } } }
    insurgents: { cells: { G1: { at: pass, value: 2 } } }
  coalition: { raid: { A: pass } }
  umpire: { engagements: { pass: { winner: insurgents } } }
  after:
    insurgents: { growth: 1 }

a raid through one route into another returns to where it began:
  rulebook: regulars may raid an infiltration route but not stay
  campaign: { areas: { near: { kind: infiltration-route, roads: [base, far] }, far: { kind: infiltration-route } } }
  before:
    coalition: { squads: { A: { at: base } } }
  coalition: { raid: { A: far } }
  after: {}
  says: "A cannot stay in far and returns to base."

a side in default holds:
  rulebook: none; defaults are ours
  before:
    coalition: { squads: { A: { at: base } } }
  umpire: { defaulted: { coalition: { reason: late } } }
  after: {}
