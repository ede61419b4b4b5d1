# Quality rolls, and the rest that ends depletion.

a 4 passes:
  rulebook: every KIA, POW or serious wound causes a quality roll, and a failure depletes
  before:
    coalition: { squads: { A: { at: wood } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  umpire: { engagements: { wood: { winner: draw, casualties: { A: { kia: 1 } } } }, rolls: { quality-A: 4 } }
  after: {}

a 3 for a KIA depletes:
  rulebook: every KIA, POW or serious wound causes a quality roll, and a failure depletes
  before:
    coalition: { squads: { A: { at: wood } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  umpire: { engagements: { wood: { winner: draw, casualties: { A: { kia: 1 } } } }, rolls: { quality-A: 3 } }
  after:
    coalition: { squads: { A: { depleted: true } } }

a 3 for a POW depletes:
  rulebook: every KIA, POW or serious wound causes a quality roll, and a failure depletes
  before:
    coalition: { squads: { A: { at: wood } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  umpire: { engagements: { wood: { winner: draw, casualties: { A: { pow: 1 } } } }, rolls: { quality-A: 3 } }
  after:
    coalition: { squads: { A: { depleted: true } } }

a 3 for a serious wound depletes:
  rulebook: every KIA, POW or serious wound causes a quality roll, and a failure depletes
  before:
    coalition: { squads: { A: { at: wood } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  umpire: { engagements: { wood: { winner: draw, casualties: { A: { serious: 1 } } } }, rolls: { quality-A: 3 } }
  after:
    coalition: { squads: { A: { depleted: true } } }

one failure among four rolls depletes:
  rulebook: every KIA, POW or serious wound causes a quality roll, and a failure depletes
  before:
    coalition: { squads: { A: { at: wood } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  umpire:
    {
      engagements: { wood: { winner: draw, casualties: { A: { kia: 2, pow: 1, serious: 1 } } } },
      rolls: { quality-A: [8, 8, 8, 1] },
    }
  after:
    coalition: { squads: { A: { depleted: true } } }

a squad rolls its own quality die:
  rulebook: every KIA, POW or serious wound causes a quality roll, and a failure depletes
  before:
    coalition: { squads: { B: { at: wood } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  umpire: { engagements: { wood: { winner: draw, casualties: { B: { kia: 1 } } } }, rolls: { quality-B: 7 } }
  refused: "1d6"

under the earlier rule, serious wounds cause no roll:
  rulings: [serious-wounds-roll]
  rules: { serious-wounds-roll: false }
  before:
    coalition: { squads: { A: { at: wood } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  umpire: { engagements: { wood: { winner: draw, casualties: { A: { serious: 3 } } } }, rolls: { quality-A: 1 } }
  after: {}
  says: "makes no quality roll"

passing does not end a depletion:
  rulings: [broken-rest]
  rules: { rest-turns: 2, broken-rest: pauses }
  before:
    coalition: { squads: { A: { at: wood, depleted: true, rested: 1 } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  umpire: { engagements: { wood: { winner: draw, casualties: { A: { kia: 1 } } } }, rolls: { quality-A: 8 } }
  after: {}

failing wipes out even a paused rest:
  rulings: [broken-rest]
  rules: { rest-turns: 2, broken-rest: pauses }
  before:
    coalition: { squads: { A: { at: wood, depleted: true, rested: 1 } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  umpire: { engagements: { wood: { winner: draw, casualties: { A: { kia: 1 } } } }, rolls: { quality-A: 1 } }
  after:
    coalition: { squads: { A: { depleted: true, rested: 0 } } }

a depleted squad fights with combat fatigue:
  rulings: [depletion]
  before:
    coalition: { squads: { A: { at: wood, depleted: true } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  waits: [wood]
  says: "A (combat fatigue)"

an understrength one is short of figures on a 3:
  rulings: [depletion, understrength-figures]
  rules: { depletion: understrength, understrength-figures: 3 }
  before:
    coalition: { squads: { A: { at: wood, depleted: true } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  umpire: { rolls: { strength-A: 3 } }
  waits: [wood]
  says: "3 figures short"

and whole on a 4:
  rulings: [depletion]
  rules: { depletion: understrength }
  before:
    coalition: { squads: { A: { at: wood, depleted: true } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  umpire: { rolls: { strength-A: 4 } }
  waits: [wood]
  says: "at full strength"

an unready one loses without a game:
  rulings: [depletion]
  rules: { depletion: unready }
  before:
    coalition: { squads: { A: { at: wood, depleted: true } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  after:
    coalition: { squads: { A: { at: hill } } }

or sits out beside one that can fight:
  rulings: [depletion]
  rules: { depletion: unready }
  before:
    coalition: { squads: { A: { at: wood, depleted: true }, B: { at: wood } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  umpire: { engagements: { wood: { winner: draw, casualties: { A: { kia: 1 } } } }, rolls: { quality-A: 1 } }
  refused: "A does not fight in wood. Choose from B."

and cannot raid:
  rulings: [depletion]
  rules: { depletion: unready, growth-per-route: 0 }
  before:
    coalition: { squads: { A: { at: farm, depleted: true } } }
  coalition: { raid: { A: pass } }
  after:
    coalition: { squads: { A: { depleted: false, rested: 0 } } }
  says: "not ready for combat"

a squad needs one whole turn away, and special forces two:
  rulings: [rest-turns, special-forces-rest-turns]
  before:
    coalition: { squads: { A: { at: farm, depleted: true }, SF: { at: farm, depleted: true } } }
  after:
    coalition: { squads: { A: { depleted: false, rested: 0 }, SF: { depleted: true, rested: 1 } } }

special forces recover in their second turn:
  rulings: [special-forces-rest-turns]
  before:
    coalition: { squads: { SF: { at: farm, depleted: true, rested: 1 } } }
  after:
    coalition: { squads: { SF: { depleted: false, rested: 0 } } }

the campaign can change both:
  rulings: [rest-turns, special-forces-rest-turns]
  rules: { rest-turns: 2, special-forces-rest-turns: 1 }
  before:
    coalition: { squads: { A: { at: farm, depleted: true }, SF: { at: farm, depleted: true } } }
  after:
    coalition: { squads: { A: { depleted: true, rested: 1 }, SF: { depleted: false, rested: 0 } } }

a squad may move while it rests:
  rulings: [away]
  before:
    coalition: { squads: { A: { at: ford, depleted: true } } }
    insurgents: { cells: { G1: { at: pass, value: 1 } } }
  coalition: { move: { A: base } }
  after:
    coalition: { squads: { A: { at: base, depleted: false, rested: 0 } } }

it gets no rest next to a cell:
  rulings: [away]
  before:
    coalition: { squads: { A: { at: hill, depleted: true } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  after: {}

nor if it advances next to one:
  rulings: [away]
  before:
    coalition: { squads: { A: { at: hill, depleted: true } } }
    insurgents: { cells: { G1: { at: cave, value: 1 } } }
  coalition: { move: { A: wood } }
  after:
    coalition: { squads: { A: { at: wood } } }

nor if it starts next to one and leaves:
  rulings: [away]
  before:
    coalition: { squads: { A: { at: farm, depleted: true } } }
    insurgents: { cells: { G1: { at: pass, value: 1 } } }
  coalition: { move: { A: base } }
  after:
    coalition: { squads: { A: { at: base } } }

nor if it drives past one:
  rulings: [away]
  before:
    coalition: { squads: { A: { at: mill, depleted: true } } }
    insurgents: { cells: { G1: { at: hill, value: 1 } } }
  coalition: { move: { A: ford } }
  after:
    coalition: { squads: { A: { at: ford } } }

nor if a beaten cell falls back next to it:
  rulings: [away]
  before:
    coalition: { squads: { A: { at: farm, depleted: true }, B: { at: wood } } }
    insurgents: { cells: { G1: { at: hill, value: 2 } } }
  coalition: { move: { B: hill } }
  umpire: { engagements: { hill: { winner: coalition, retreat: pass } } }
  after:
    coalition: { squads: { B: { at: hill } } }
    insurgents: { cells: { G1: { at: pass, value: 1 } } }

nor if it raids an empty route:
  rulings: [away]
  before:
    coalition: { squads: { A: { at: farm, depleted: true } } }
  coalition: { raid: { A: pass } }
  after: {}

under no-contact, a cell next door does not matter:
  rulings: [away]
  rules: { away: no-contact }
  before:
    coalition: { squads: { A: { at: hill, depleted: true } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  after:
    coalition: { squads: { A: { depleted: false, rested: 0 } } }

under at-base, only a whole turn at a base counts:
  rulings: [away]
  rules: { away: at-base }
  before:
    coalition: { squads: { A: { at: base, depleted: true }, B: { at: farm, depleted: true } } }
  coalition: { move: { B: base } }
  after:
    coalition: { squads: { A: { depleted: false, rested: 0 }, B: { at: base } } }

a broken rest starts again:
  rulings: [broken-rest]
  before:
    coalition: { squads: { SF: { at: hill, depleted: true, rested: 1 } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  after:
    coalition: { squads: { SF: { depleted: true, rested: 0 } } }

or is paused:
  rulings: [broken-rest]
  rules: { broken-rest: pauses }
  before:
    coalition: { squads: { SF: { at: hill, depleted: true, rested: 1 } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  after: {}
