# The Garrison's three operations.

the Rebels are asked what they do:
  rulebook: Search and Destroy puts the Rebels' cargo at stake; they gain 4 if they win, and lose 1 if they withdraw
  before: { initiative: 0 }
  garrison: { operation: search-and-destroy }
  waits: ["an answer to Search and Destroy"]
  says: "The Garrison launches Search and Destroy"

the Rebels fight and win:
  rulebook: Search and Destroy puts the Rebels' cargo at stake; they gain 4 if they win, and lose 1 if they withdraw
  before: { initiative: 0 }
  garrison: { operation: search-and-destroy }
  umpire: { decisions: { if-hunted: fight }, battles: { operation: { winner: rebels } } }
  after: { initiative: 4 }

the Rebels fight to a draw:
  rulebook: Search and Destroy puts the Rebels' cargo at stake; they gain 4 if they win, and lose 1 if they withdraw
  before: { initiative: 0 }
  rebels: { if-hunted: fight }
  garrison: { operation: search-and-destroy }
  umpire: { battles: { operation: { winner: draw } } }
  after: {}

the Rebels fight and lose:
  rulebook: Search and Destroy puts the Rebels' cargo at stake; they gain 4 if they win, and lose 1 if they withdraw
  before: { initiative: 0 }
  rebels: { if-hunted: fight }
  garrison: { operation: search-and-destroy }
  umpire: { battles: { operation: { winner: garrison } } }
  after: { initiative: -1, rebels: { cargo: 0, routed: true }, garrison: { cargo: 40 } }

the Rebels flee and get away with most of their cargo:
  rulebook: Search and Destroy puts the Rebels' cargo at stake; they gain 4 if they win, and lose 1 if they withdraw
  before: { initiative: 0 }
  rebels: { if-hunted: flee }
  garrison: { operation: search-and-destroy }
  umpire: { battles: { operation: { winner: rebels, cargo-lost: 15 } } }
  after: { initiative: -1, rebels: { cargo: 25 }, garrison: { cargo: 15 } }
  says: ["ends in the Rebels' escape", "cargo carrier rules"]

the Rebels flee and are caught:
  rulebook: Search and Destroy puts the Rebels' cargo at stake; they gain 4 if they win, and lose 1 if they withdraw
  before: { initiative: 0 }
  rebels: { if-hunted: flee }
  garrison: { operation: search-and-destroy }
  umpire: { battles: { operation: { winner: garrison } } }
  after: { initiative: -1, rebels: { cargo: 0, routed: true }, garrison: { cargo: 40 } }

only the force that is sent fights:
  rulebook: Search and Destroy puts the Rebels' cargo at stake; they gain 4 if they win, and lose 1 if they withdraw
  before: { initiative: 0 }
  rebels: { if-hunted: fight }
  garrison: { operation: search-and-destroy, force: po }
  umpire: { battles: { operation: { winner: draw, withdrawn: wasp } } }
  refused: '"wasp" was not in this battle'

a Rebel unit in transit is not hunted:
  rulebook: Search and Destroy puts the Rebels' cargo at stake; they gain 4 if they win, and lose 1 if they withdraw
  before: { initiative: 0, rebels: { units: { raven: { transit: 2 } } } }
  rebels: { if-hunted: fight }
  garrison: { operation: search-and-destroy }
  umpire: { battles: { operation: { winner: draw, withdrawn: raven } } }
  refused: '"raven" was not in this battle'

Rebels with no fit unit lose their cargo without a battle:
  rulings: [unopposed]
  before:
    {
      initiative: 0,
      rebels: { units: { locust: { repair: 2 }, raven: { repair: 2 }, hunchback: gone, marauder: gone } },
    }
  garrison: { operation: search-and-destroy }
  after:
    {
      initiative: -1,
      rebels: { cargo: 0, routed: true, units: { locust: { repair: 1 }, raven: { repair: 1 } } },
      garrison: { cargo: 40 },
    }

seven buildings fall:
  rulebook: Cull the Unrest nominates 2d6 buildings of 30 CF, each of which costs the Rebels 1 initiative
  before: { initiative: 0 }
  garrison: { operation: cull-the-unrest }
  umpire: { rolls: { cull-buildings: [2, 5] }, battles: { operation: { winner: garrison, buildings: 7 } } }
  after: { initiative: -7 }
  says: "7 buildings of 30 CF"

no more can fall than were nominated:
  rulebook: Cull the Unrest nominates 2d6 buildings of 30 CF, each of which costs the Rebels 1 initiative
  before: { initiative: 0 }
  garrison: { operation: cull-the-unrest }
  umpire: { rolls: { cull-buildings: [2, 5] }, battles: { operation: { winner: garrison, buildings: 8 } } }
  refused: "only 7 buildings"

a Garrison that won must be told how many fell:
  rulebook: Cull the Unrest nominates 2d6 buildings of 30 CF, each of which costs the Rebels 1 initiative
  before: { initiative: 0 }
  garrison: { operation: cull-the-unrest }
  umpire: { battles: { operation: { winner: garrison } } }
  refused: 'Give "buildings", even if it is 0'

trained infantry is in the buildings, and the loss of the Plant does not delay the other Rebels:
  rulebook: Cull the Unrest nominates 2d6 buildings of 30 CF, each of which costs the Rebels 1 initiative
  before:
    {
      initiative: 0,
      rebels: { units: { platoon-1: { model: mg-platoon, crew: regular } } },
      targets: { geothermal-plant: { destroyed: true } },
    }
  garrison: { operation: cull-the-unrest }
  umpire: { battles: { operation: { winner: draw } } }
  after: {}
  says: ["in the buildings", "arrives turn 2: 10 - 8 MP"]
  never-says: "+ 1 for the Geothermal Plant"

an unopposed cull destroys every building:
  rulings: [unopposed]
  before:
    {
      initiative: 0,
      rebels: { units: { locust: { repair: 2 }, raven: { repair: 2 }, hunchback: gone, marauder: gone } },
    }
  garrison: { operation: cull-the-unrest, rebuild: mines }
  umpire: { rolls: { cull-buildings: [1, 2] } }
  after: { initiative: -3, rebels: { units: { locust: { repair: 1 }, raven: { repair: 1 } } } }
  says: "this is a combat week"

-4.5 is not enough:
  rulebook: an Emergency Evacuation takes an initiative of -5 or a lost Search and Destroy, and what misses the lift-off is salvage
  before: { initiative: -4.5 }
  garrison: { operation: emergency-evacuation }
  after: {}
  says: "cannot launch the Emergency Evacuation"

at -5 the Rebels are driven off:
  rulebook: an Emergency Evacuation takes an initiative of -5 or a lost Search and Destroy, and what misses the lift-off is salvage
  before: { initiative: -5 }
  garrison: { operation: emergency-evacuation }
  umpire: { battles: { operation: { winner: rebels, left-behind: marauder, cargo-lost: 10 } } }
  after:
    {
      result: { winner: garrison, reason: evacuation },
      rebels: { credits: 100000, cargo: 30, units: { marauder: gone } },
      garrison: { cargo: 10, units: { marauder: { crew: regular } } },
    }

a lost Search and Destroy is enough:
  rulebook: an Emergency Evacuation takes an initiative of -5 or a lost Search and Destroy, and what misses the lift-off is salvage
  before: { initiative: 0, rebels: { routed: true } }
  garrison: { operation: emergency-evacuation }
  waits: ["the Emergency Evacuation"]

that defeat is remembered through a quiet week:
  rulebook: an Emergency Evacuation takes an initiative of -5 or a lost Search and Destroy, and what misses the lift-off is salvage
  before: { rebels: { routed: true } }
  after: {}

the next fight wipes it out:
  rulebook: an Emergency Evacuation takes an initiative of -5 or a lost Search and Destroy, and what misses the lift-off is salvage
  before: { rebels: { routed: true } }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: { rebels: { routed: false } }

a Garrison that is wiped out in the chase has lost:
  rulebook: an Emergency Evacuation takes an initiative of -5 or a lost Search and Destroy, and what misses the lift-off is salvage
  before: { initiative: -5 }
  garrison: { operation: emergency-evacuation }
  umpire: { battles: { operation: { winner: rebels, destroyed: [wasp, vindicator, awesome, po, warrior, transit] } } }
  after:
    {
      initiative: 1.5,
      result: { winner: rebels, reason: inoperable },
      rebels: { credits: 100000 },
      garrison: { units: { wasp: gone, vindicator: gone, awesome: gone, po: gone, warrior: gone, transit: gone } },
    }

the threshold may be read the other way:
  rulings: [evacuation-threshold]
  rules: { evacuation-threshold: or-better }
  before: { initiative: -4.5 }
  garrison: { operation: emergency-evacuation }
  waits: ["the Emergency Evacuation"]

ships lift 145 tons of units and 40 of cargo, and nothing that is in transit:
  rulings: [dropship-tons, dropship-cost]
  rules: { dropship-tons: 100, dropship-cost: 70000 }
  before: { initiative: -5, rebels: { units: { raven: { transit: 2 } } } }
  garrison: { operation: emergency-evacuation }
  umpire: { battles: { operation: { winner: rebels } } }
  after: { result: { winner: garrison, reason: evacuation }, rebels: { credits: 60000 } }

the ships come even if the Rebels cannot pay:
  rulings: [dropship-cost]
  rules: { dropship-cost: 900000 }
  before: { initiative: -5 }
  garrison: { operation: emergency-evacuation }
  umpire: { battles: { operation: { winner: rebels } } }
  after: { result: { winner: garrison, reason: evacuation }, rebels: { credits: 0 } }

Rebels who cannot move leave everything behind:
  rulings: [unopposed]
  before:
    {
      initiative: -5,
      rebels: { units: { locust: { repair: 2 }, raven: { repair: 2 }, hunchback: gone, marauder: gone } },
    }
  garrison: { operation: emergency-evacuation }
  after:
    {
      result: { winner: garrison, reason: evacuation },
      rebels: { cargo: 0, units: { locust: gone, raven: gone, hunchback: gone, marauder: gone } },
      garrison: { cargo: 40, units: { locust: { crew: regular, repair: 2 }, raven: { crew: regular, repair: 2 } } },
    }
