# Deployment, Elastic Defense, support, purchases, Losing Face, Air Superiority and the informant.

this week's posts are kept for the next:
  rulings: [standing-deployment]
  garrison: { deploy: { starport: awesome, mines: gone } }
  after: { garrison: { units: { awesome: { post: starport }, po: { post: gone }, warrior: { post: gone } } } }

a Garrison that sends no orders keeps its guards:
  rulings: [standing-deployment]
  rebels: { attack: { target: starport } }
  umpire: { defaulted: { garrison: { reason: late } }, battles: { strike-1: { winner: draw } } }
  after: {}
  says: "The Starport: po."

orders may keep the deployment and change a part of it:
  rulings: [standing-deployment]
  garrison:
    {
      deploy: { starport: gone, geothermal-plant: gone, mines: gone, palace: po },
      same-deployment: yes,
      reserve: warrior,
    }
  after: { garrison: { units: { po: { post: palace }, warrior: { post: gone } } } }

a guard keeps its post while it is in repair:
  rulings: [standing-deployment]
  before: { garrison: { units: { po: { repair: 1 } } } }
  garrison: { deploy: { starport: gone } }
  after: { garrison: { units: { po: { repair: 0 } } } }

the posts stand through a week in which no strike can come:
  rulings: [standing-deployment]
  before: { initiative: 0 }
  garrison: { deploy: gone }
  after: {}

a campaign may start every week without guards:
  rulings: [standing-deployment]
  rules: { standing-deployment: false }
  after: { garrison: { units: { po: { post: gone }, vindicator: { post: gone }, warrior: { post: gone } } } }

each kind of unit:
  rulebook: Elastic Defense brings a unit on turn 10 less its MP, with 2 MP less for a tank and 1 more for a jumping mech
  rebels: { attack: { target: geothermal-plant } }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: {}
  says:
    [
      "turn 7: 10 - 3 MP",
      "turn 3: 10 - (6 MP + 1 jump)",
      "turn 8: 10 - (4 MP - 2)",
      "turn 3: 10 - 7 MP",
      "turn 1, on the low-altitude map",
    ]
  never-says: "half fuel"

nothing comes before turn 1:
  rulebook: Elastic Defense brings a unit on turn 10 less its MP, with 2 MP less for a tank and 1 more for a jumping mech
  campaign: { equipment: { warrior: { mp: 12 } } }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: {}
  says: "turn 1: 10 - 12 MP, at least 1"

without the Geothermal Plant all come a turn later, except aerospace from the Starport:
  rulebook: Elastic Defense brings a unit on turn 10 less its MP, with 2 MP less for a tank and 1 more for a jumping mech
  before: { targets: { geothermal-plant: { destroyed: true } } }
  rebels: { attack: { target: mines } }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: {}
  says: ["turn 8: 10 - 3 MP, + 1", "turn 9: 10 - (4 MP - 2), + 1", "turn 1, on the low-altitude map"]

a unit in transit does not come:
  rulebook: Elastic Defense brings a unit on turn 10 less its MP, with 2 MP less for a tank and 1 more for a jumping mech
  before: { garrison: { units: { awesome: { transit: 2 } } } }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, withdrawn: awesome } } }
  refused: '"awesome" was not in this battle'

a Wasp may come on turn 4, as in the rulebook's example:
  rulings: [jump-bonus]
  rules: { jump-bonus: false }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: {}
  says: "turn 4: 10 - 6 MP"

by Elastic Defense:
  rulebook: without the Starport, aerospace enters as other units do, with half fuel
  before: { targets: { starport: { destroyed: true } } }
  rebels: { attack: { target: mines } }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: {}
  says: "turn 6: 10 - (6 MP - 2), with half fuel"

as a guard:
  rulebook: without the Starport, aerospace enters as other units do, with half fuel
  before: { targets: { starport: { destroyed: true } } }
  garrison: { deploy: { mines: [warrior, transit] } }
  rebels: { attack: { target: mines } }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: { garrison: { units: { transit: { post: mines } } } }
  says: "on the board, with half fuel"

in an operation:
  rulebook: without the Starport, aerospace enters as other units do, with half fuel
  before: { initiative: 0, targets: { starport: { destroyed: true } } }
  garrison: { operation: cull-the-unrest }
  umpire: { battles: { operation: { winner: draw } } }
  after: {}
  says: "on the board, with half fuel"

the guard of the Starport, when the Mines are attacked:
  rulebook: a guard of another target may stay in an Artillery Park, 6 map sheets away
  rebels: { attack: { target: mines } }
  garrison: { park: po }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: {}
  says: "in an Artillery Park, 6 map sheets away"

a unit in reserve may not:
  rulings: [park-reserves]
  rebels: { attack: { target: mines } }
  garrison: { park: awesome }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: {}
  never-says: "6 map sheets away"

unless the campaign allows it:
  rulings: [park-reserves]
  rules: { park-reserves: true }
  rebels: { attack: { target: mines } }
  garrison: { park: awesome }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: {}
  says: "6 map sheets away"

rolls for turns 11 to 17:
  rulebook: after turn 10 a 6 brings a Po as Divisional Support, and after turn 15 a Behemoth
  rules: { support-rolled-to: 17 }
  rebels: { attack: { target: mines } }
  umpire: { battles: { strike-1: { winner: draw } }, rolls: { strike-1-support: [6, 5, 1, 2, 6, 6, 3] } }
  after: {}
  says: "a Po Heavy Tank on turn 11, a Po Heavy Tank on turn 15 and a Behemoth on turn 16."

without the Geothermal Plant there are no Behemoths:
  rulebook: after turn 10 a 6 brings a Po as Divisional Support, and after turn 15 a Behemoth
  rules: { support-rolled-to: 17 }
  before: { targets: { geothermal-plant: { destroyed: true } } }
  rebels: { attack: { target: mines } }
  umpire: { battles: { strike-1: { winner: draw } }, rolls: { strike-1-support: [1, 1, 1, 1, 1, 6, 3] } }
  after: {}
  says: "brings a Po Heavy Tank on turn 16."

it may be left to the table:
  rulings: [support-rolled-to]
  rules: { support-rolled-to: 0 }
  rebels: { attack: { target: mines } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, buildings: 0, support: { po: 1 } } } }
  after: { initiative: 4.5 }
  never-says: "Support rolls"

it comes in an operation too:
  rulings: [support-in-operations]
  before: { initiative: 0 }
  garrison: { operation: cull-the-unrest }
  umpire: { battles: { operation: { winner: draw, support: { po: 1 } } } }
  after: { initiative: 1.5 }

support may stay out of operations:
  rulings: [support-in-operations]
  rules: { support-in-operations: false }
  before: { initiative: 0 }
  garrison: { operation: cull-the-unrest }
  umpire: { battles: { operation: { winner: draw, support: { po: 1 } } } }
  refused: "no Divisional Support"

a Po is ready next week:
  rulebook: the Garrison buys equipment at cost, and Po tanks on Yunnah
  garrison: { buy: { model: po } }
  after: { garrison: { credits: 500000, raised: 1, units: { po-1: { model: po, crew: regular } } } }

only what has a cost and can be paid for:
  rulebook: the Garrison buys equipment at cost, and Po tanks on Yunnah
  garrison: { buy: [{ model: awesome }, { model: po, count: 2 }] }
  after: { garrison: { credits: 500000, raised: 1, units: { po-1: { model: po, crew: regular } } } }
  says: ["gives it no cost", "with 1,500,000 in hand"]

other equipment comes from off world:
  rulings: [import-weeks]
  before: { garrison: { credits: 3000000 } }
  garrison: { buy: { model: hunchback } }
  after:
    { garrison: { credits: 0, raised: 1, units: { hunchback-1: { model: hunchback, crew: regular, transit: 2 } } } }

so does an experienced crew:
  rulings: [crew-cost, import-weeks]
  rules: { import-weeks: 1 }
  garrison: { buy: { model: po, experienced: yes } }
  after: { garrison: { credits: 450000, raised: 1, units: { po-1: { model: po, crew: experienced, transit: 1 } } } }

each side may have an income:
  rulings: [rebel-income, garrison-income]
  rules: { rebel-income: 5, garrison-income: 7 }
  after: { rebels: { credits: 200005 }, garrison: { credits: 1500007 } }

two targets:
  rulebook: Losing Face gives the Rebels 1 initiative, and rebuilds a damaged target in a week without combat
  before: { targets: { starport: { destroyed: true }, mines: { damage: 2 } } }
  garrison: { rebuild: [starport, mines] }
  after: { initiative: 5, targets: gone }

not in a combat week:
  rulebook: Losing Face gives the Rebels 1 initiative, and rebuilds a damaged target in a week without combat
  before: { targets: { mines: { damage: 2 } } }
  rebels: { attack: { target: starport } }
  garrison: { rebuild: mines }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: {}

not an intact target:
  rulebook: Losing Face gives the Rebels 1 initiative, and rebuilds a damaged target in a week without combat
  garrison: { rebuild: starport }
  after: {}
  says: "it is not damaged"

the fall of an undefended target stops it:
  rulings: [undefended-is-combat]
  before: { targets: { mines: { damage: 2 } } }
  rebels: { attack: { target: pr-building } }
  garrison: { rebuild: mines }
  after: { initiative: 5, targets: { pr-building: { destroyed: true } } }

only a battle may stop it:
  rulings: [undefended-is-combat]
  rules: { undefended-is-combat: false }
  before: { targets: { mines: { damage: 2 } } }
  rebels: { attack: { target: pr-building } }
  garrison: { rebuild: mines }
  after: { initiative: 6, targets: { pr-building: { destroyed: true }, mines: gone } }

the work may take longer:
  rulings: [rebuild-delay]
  rules: { rebuild-delay: 1 }
  before: { targets: { starport: { destroyed: true } } }
  garrison: { rebuild: starport }
  after: { initiative: 4, targets: { starport: { rebuilding: 1 } } }

work that has begun is not paid for again:
  rulings: [rebuild-delay]
  before: { targets: { starport: { destroyed: true, rebuilding: 1 } } }
  garrison: { rebuild: starport }
  after: { targets: gone }

they buy nothing:
  rulebook: while the Starport works, the Rebels get no support from off world, make no hot drop and cannot leave
  before: { rebels: { credits: 3000000 } }
  rebels: { buy: { model: hunchback } }
  after: {}

they buy once it is destroyed:
  rulebook: while the Starport works, the Rebels get no support from off world, make no hot drop and cannot leave
  before: { rebels: { credits: 3000000 }, targets: { starport: { destroyed: true } } }
  rebels: { buy: { model: hunchback } }
  after: { rebels: { credits: 0, raised: 1, units: { hunchback-1: { model: hunchback, crew: regular, transit: 2 } } } }

what is in transit cannot land:
  rulebook: while the Starport works, the Rebels get no support from off world, make no hot drop and cannot leave
  before: { rebels: { units: { raven: { transit: 1 } } } }
  after: {}

it lands once the Starport is destroyed:
  rulebook: while the Starport works, the Rebels get no support from off world, make no hot drop and cannot leave
  before: { rebels: { units: { raven: { transit: 1 } } }, targets: { starport: { destroyed: true } } }
  after: { rebels: { units: { raven: { transit: 0 } } } }

no hot drop, even with a drop ship:
  rulebook: while the Starport works, the Rebels get no support from off world, make no hot drop and cannot leave
  before: { rebels: { dropship: true } }
  rebels: { attack: { target: mines, hot-drop: yes } }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: {}
  never-says: "may use the hot drop rules"

a hot drop takes a drop ship, and a choice without one goes back:
  rulebook: while the Starport works, the Rebels get no support from off world, make no hot drop and cannot leave
  before: { targets: { starport: { destroyed: true } } }
  rebels: { informant: mines }
  umpire: { strikes: { strike-1: { target: pr-building, hot-drop: yes } } }
  refused: "the Rebels have no drop ship"

a hot drop:
  rulebook: while the Starport works, the Rebels get no support from off world, make no hot drop and cannot leave
  before: { rebels: { dropship: true }, targets: { starport: { destroyed: true } } }
  rebels: { attack: { target: mines, hot-drop: yes } }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: {}
  says: "may use the hot drop rules"

they cannot leave:
  rulebook: while the Starport works, the Rebels get no support from off world, make no hot drop and cannot leave
  rebels: { leave: yes }
  after: {}

they leave once it is destroyed:
  rulebook: while the Starport works, the Rebels get no support from off world, make no hot drop and cannot leave
  before: { targets: { starport: { destroyed: true } } }
  rebels: { leave: yes }
  after: { result: { winner: garrison, reason: departure } }

5 less 2 is enough:
  rulebook: for 100,000 credits the Garrison's informant delivers if a d6 less initiative is 3 or more, or on a 6
  before: { initiative: 2 }
  garrison: { informant: yes }
  umpire: { rolls: { loyalty: 5 } }
  after: { garrison: { credits: 1400000 } }
  says: "The informant delivers"

5 less 2.5 is not, and nobody hides:
  rulebook: for 100,000 credits the Garrison's informant delivers if a d6 less initiative is 3 or more, or on a 6
  before: { initiative: 2.5 }
  rebels: { attack: { target: starport } }
  garrison: { informant: yes }
  umpire: { battles: { strike-1: { winner: draw } }, rolls: { loyalty: 5 } }
  after: { garrison: { credits: 1400000 } }
  never-says: "| hidden"

a 6 always is:
  rulebook: for 100,000 credits the Garrison's informant delivers if a d6 less initiative is 3 or more, or on a 6
  before: { initiative: 9 }
  garrison: { informant: yes }
  umpire: { rolls: { loyalty: 6 } }
  after: { garrison: { credits: 1400000 } }
  says: "The informant delivers"

he is not paid when no strike can come:
  rulebook: for 100,000 credits the Garrison's informant delivers if a d6 less initiative is 3 or more, or on a 6
  before: { initiative: 0 }
  garrison: { informant: yes }
  after: {}

two light units within 45 tons, one of them a guard elsewhere:
  rulebook: the informant lets units hide up to the tonnage of the guards, or any one unit
  rebels: { attack: { target: geothermal-plant } }
  garrison: { informant: yes, hide: [wasp, po, warrior] }
  umpire: { battles: { strike-1: { winner: draw } }, rolls: { loyalty: 6 } }
  after: { garrison: { credits: 1400000 } }
  says: ["(20 t light mech) | 4/5 | hidden", "(21 t light vtol) | 4/5 | hidden"]
  never-says: "vehicle) | 4/5 | hidden"

one unit that is heavier than the guards:
  rulebook: the informant lets units hide up to the tonnage of the guards, or any one unit
  rebels: { attack: { target: geothermal-plant } }
  garrison: { informant: yes, hide: [po, wasp] }
  umpire: { battles: { strike-1: { winner: draw } }, rolls: { loyalty: 6 } }
  after: { garrison: { credits: 1400000 } }
  says: "vehicle) | 4/5 | hidden"
  never-says: "(20 t light mech) | 4/5 | hidden"

if the list names only guards of the target, the heaviest hides:
  rulebook: the informant lets units hide up to the tonnage of the guards, or any one unit
  rebels: { attack: { target: starport } }
  garrison: { informant: yes, hide: po }
  umpire: { battles: { strike-1: { winner: draw } }, rolls: { loyalty: 6 } }
  after: { garrison: { credits: 1400000 } }
  says: ["assault mech) | 4/5 | hidden", "up to the guards' 60 tons"]

one hidden unit defends an unguarded target:
  rulings: [informant-guards-empty]
  rebels: { attack: { target: pr-building } }
  garrison: { informant: yes }
  umpire: { rolls: { loyalty: 6 } }
  waits: ["the attack on the PR Building"]

or it falls all the same:
  rulings: [informant-guards-empty]
  rules: { informant-guards-empty: false }
  rebels: { attack: { target: pr-building } }
  garrison: { informant: yes }
  umpire: { rolls: { loyalty: 6 } }
  after: { initiative: 5, garrison: { credits: 1400000 }, targets: { pr-building: { destroyed: true } } }

he covers only the first strike:
  rulings: [informant-lasts]
  rebels: { attack: { target: starport } }
  garrison: { informant: yes }
  umpire:
    { battles: { strike-1: { winner: draw } }, rolls: { loyalty: 6 }, strikes: { strike-2: { target: pr-building } } }
  after: { initiative: 5, garrison: { credits: 1400000 }, targets: { pr-building: { destroyed: true } } }

or every strike:
  rulings: [informant-lasts]
  rules: { informant-lasts: true }
  rebels: { attack: { target: starport } }
  garrison: { informant: yes }
  umpire:
    { battles: { strike-1: { winner: draw } }, rolls: { loyalty: 6 }, strikes: { strike-2: { target: pr-building } } }
  waits: ["the attack on the PR Building"]
