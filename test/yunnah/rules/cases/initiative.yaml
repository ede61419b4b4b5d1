# Who picks the mission, what beaten units are worth, and how a campaign ends.

half a point is enough for the Rebels to pick:
  rulebook: the Rebels pick the mission while they have initiative, and the Garrison at 0 or less
  before: { initiative: 0.5 }
  rebels: { attack: { target: starport } }
  garrison: { operation: cull-the-unrest }
  waits: ["the attack on the Starport"]

the Garrison launches nothing while the Rebels pick:
  rulebook: the Rebels pick the mission while they have initiative, and the Garrison at 0 or less
  before: { initiative: 0.5 }
  garrison: { operation: cull-the-unrest }
  after: {}
  says: "cannot launch Cull the Unrest"

at 0 the Rebels neither scout nor attack:
  rulebook: the Rebels pick the mission while they have initiative, and the Garrison at 0 or less
  before: { initiative: 0 }
  rebels: { attack: { target: pr-building }, informant: mines, recon: { unit: raven, target: mines } }
  after: {}
  says: ["cannot scout with raven", "cannot pay an informant", "cannot attack the PR Building"]

a week without a mission costs no initiative:
  rulebook: the Rebels pick the mission while they have initiative, and the Garrison at 0 or less
  after: {}
  says: "The week passes quietly"

35 tons is light, and 40 is medium:
  rulebook: a unit forced to withdraw is worth half a point of initiative for each weight class
  campaign: { equipment: { wasp: { tons: 35 }, po: { tons: 40 } } }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, withdrawn: [wasp, po] } } }
  after: { initiative: 4.5 }

55 tons is medium, and 60 is heavy:
  rulebook: a unit forced to withdraw is worth half a point of initiative for each weight class
  campaign: { equipment: { wasp: { tons: 55 } } }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, withdrawn: [wasp, po] } } }
  after: { initiative: 5.5 }

the Rebels lose 1.5 for their heavy of 75 tons, and gain 2 for an assault unit of 80:
  rulebook: a unit forced to withdraw is worth half a point of initiative for each weight class
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, withdrawn: [marauder, awesome] } } }
  after: { initiative: 3.5 }
  says: "Awesome of the Garrison forced to withdraw (assault): initiative +2, to 3.5"

a model may give its own class:
  rulebook: a unit forced to withdraw is worth half a point of initiative for each weight class
  campaign: { equipment: { transit: { class: light } } }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, withdrawn: transit } } }
  after: { initiative: 3.5 }

a Po of Divisional Support is heavy, and a Behemoth is an assault unit:
  rulebook: a unit forced to withdraw is worth half a point of initiative for each weight class
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, support: { po: 2, behemoth: 1 } } } }
  after: { initiative: 8 }

flat scoring gives half a point for any unit:
  rulings: [class-scoring]
  rules: { class-scoring: flat }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, withdrawn: awesome } } }
  after: { initiative: 3.5 }

a damaged Rebel that fights on costs nothing:
  rulings: [own-losses]
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, damaged: marauder } } }
  after: {}

a damaged Rebel may cost initiative:
  rulings: [own-losses]
  rules: { own-losses: damaged }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, damaged: marauder } } }
  after: { initiative: 1.5 }

a destroyed unit scores, and leaves the roster:
  rulings: [destroyed-scores]
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, destroyed: awesome } } }
  after: { initiative: 5, garrison: { units: { awesome: gone } } }

a destroyed unit may score nothing:
  rulings: [destroyed-scores]
  rules: { destroyed-scores: false }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, destroyed: awesome } } }
  after: { garrison: { units: { awesome: gone } } }

infantry moves no initiative:
  rulings: [infantry-scores]
  before: { rebels: { units: { platoon-1: { model: rifle-platoon, crew: regular } } } }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, withdrawn: platoon-1 } } }
  after: {}

infantry may score as light:
  rulings: [infantry-scores]
  rules: { infantry-scores: true }
  before: { rebels: { units: { platoon-1: { model: rifle-platoon, crew: regular } } } }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, withdrawn: platoon-1 } } }
  after: { initiative: 2.5 }

repairs come from the ruling, or from the result:
  rulings: [repair-weeks]
  rules: { repair-weeks: 1 }
  rebels: { attack: { target: starport } }
  umpire:
    { battles: { strike-1: { winner: rebels, damage: 0, withdrawn: [wasp, po], repairs: { po: 3, awesome: 2 } } } }
  after: { initiative: 5, garrison: { units: { wasp: { repair: 1 }, po: { repair: 3 }, awesome: { repair: 2 } } } }

a unit in repair sits out the week, and comes a week nearer to ready:
  rulings: [repair-weeks]
  before: { rebels: { units: { locust: { repair: 1 }, raven: { repair: 2 } } } }
  rebels: { attack: { target: starport, units: [locust, marauder] } }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: { rebels: { units: { locust: { repair: 0 }, raven: { repair: 1 } } } }
  says: "cannot send locust: it is in repair"

the winner salvages wrecks, and those of the enemy get a green crew:
  rulings: [salvage-weeks]
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, destroyed: [po, locust], salvage: [po, locust] } } }
  after:
    {
      initiative: 4,
      rebels: { units: { po: { crew: green, repair: 2 }, locust: { repair: 2 } } },
      garrison: { units: { po: gone } },
    }

a salvaged Rebel whose crew was captured gets a green one:
  rulebook: Rebel Scum, by which captured crews are killed
  rules: { salvage-weeks: 1 }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, destroyed: locust, captured: locust, salvage: locust } } }
  after: { initiative: 2.5, rebels: { crews-killed: 1, units: { locust: { crew: green, repair: 1 } } } }

the Garrison loses its last unit:
  rulebook: a side wins by rendering the other force inoperable
  before: { garrison: { units: { wasp: gone, vindicator: gone, awesome: gone, warrior: gone, transit: gone } } }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, destroyed: po } } }
  after: { initiative: 4.5, result: { winner: rebels, reason: inoperable }, garrison: { units: { po: gone } } }

a unit in transit is not on Yunnah, and does not save its side:
  rulebook: a side wins by rendering the other force inoperable
  before:
    { garrison: { units: { wasp: { transit: 1 }, vindicator: gone, awesome: gone, warrior: gone, transit: gone } } }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, destroyed: po } } }
  after: { initiative: 4.5, result: { winner: rebels, reason: inoperable }, garrison: { units: { po: gone } } }

a unit in repair does save its side:
  rulebook: a side wins by rendering the other force inoperable
  before:
    { garrison: { units: { wasp: { repair: 1 }, vindicator: gone, awesome: gone, warrior: gone, transit: gone } } }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, destroyed: po } } }
  after: { initiative: 4.5, garrison: { units: { po: gone, wasp: { repair: 0 } } } }

the Rebels lose their last unit:
  rulebook: a side wins by rendering the other force inoperable
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, destroyed: [locust, raven, hunchback, marauder] } } }
  after:
    {
      initiative: -0.5,
      result: { winner: garrison, reason: inoperable },
      rebels: { units: { locust: gone, raven: gone, hunchback: gone, marauder: gone } },
    }

both sides are wiped out:
  rulebook: a side wins by rendering the other force inoperable
  rebels: { attack: { target: starport } }
  umpire:
    {
      battles:
        {
          strike-1:
            {
              winner: draw,
              destroyed: [locust, raven, hunchback, marauder, wasp, vindicator, awesome, po, warrior, transit],
            },
        },
    }
  after:
    {
      initiative: 6,
      result: { winner: draw, reason: inoperable },
      rebels: { units: { locust: gone, raven: gone, hunchback: gone, marauder: gone } },
      garrison: { units: { wasp: gone, vindicator: gone, awesome: gone, po: gone, warrior: gone, transit: gone } },
    }

a side whose units all withdrew fights on:
  rulings: [inoperable]
  rebels: { attack: { target: starport } }
  umpire:
    {
      battles:
        { strike-1: { winner: rebels, damage: 0, withdrawn: [wasp, vindicator, awesome, po, warrior, transit] } },
    }
  after: { initiative: 9.5 }

a side whose units all withdrew may be beaten:
  rulings: [inoperable]
  rules: { inoperable: unfit }
  rebels: { attack: { target: starport } }
  umpire:
    {
      battles:
        { strike-1: { winner: rebels, damage: 0, withdrawn: [wasp, vindicator, awesome, po, warrior, transit] } },
    }
  after: { initiative: 9.5, result: { winner: rebels, reason: inoperable } }

Rebels without a unit may go on:
  rulings: [rebels-fight-on]
  rules: { rebels-fight-on: true }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, destroyed: [locust, raven, hunchback, marauder] } } }
  after: { initiative: -0.5, rebels: { units: { locust: gone, raven: gone, hunchback: gone, marauder: gone } } }

a surrender ends the campaign before any other order:
  rulebook: a side may concede
  rebels: { attack: { target: pr-building } }
  garrison: { surrender: yes }
  after: { result: { winner: rebels, reason: surrender } }

two surrenders are a draw:
  rulebook: a side may concede
  rebels: { surrender: yes }
  garrison: { surrender: yes }
  after: { result: { winner: draw, reason: surrender } }
