# Recon, informants, artillery, uprisings, training and sabotage.

the week pauses, and nothing public says why:
  rulebook: a unit with a walk or cruise MP of 6 may scout; it reports on 6 or more with 2d6, and misses the next combat
  rebels: { recon: { unit: locust, target: mines } }
  waits: ["a choice of target for strike-1"]
  never-says: ["report", "scout", "locust"]

a roll of 6 brings a report:
  rulebook: a unit with a walk or cruise MP of 6 may scout; it reports on 6 or more with 2d6, and misses the next combat
  rebels: { recon: { unit: locust, target: mines } }
  umpire: { rolls: { recon-locust: [2, 4] }, strikes: { strike-1: none } }
  after: {}
  says: "it returns with a report"

a roll of 5 does not:
  rulebook: a unit with a walk or cruise MP of 6 may scout; it reports on 6 or more with 2d6, and misses the next combat
  rebels: { recon: { unit: locust, target: mines } }
  umpire: { rolls: { recon-locust: [2, 3] }, strikes: { strike-1: none } }
  after: {}
  says: "brings no report"

a Beagle probe needs no roll:
  rulebook: a unit with a walk or cruise MP of 6 may scout; it reports on 6 or more with 2d6, and misses the next combat
  rebels: { recon: { unit: raven, target: mines } }
  umpire: { strikes: { strike-1: none } }
  after: {}
  says: "needs no roll"

5 MP is too slow:
  rulebook: a unit with a walk or cruise MP of 6 may scout; it reports on 6 or more with 2d6, and misses the next combat
  campaign: { equipment: { raven: { mp: 5 } } }
  rebels: { recon: { unit: raven, target: mines } }
  after: {}
  says: "walk or cruise MP of 6, and it has 5"

aerospace has thrust and no cruise MP, so it cannot scout:
  rulebook: a unit with a walk or cruise MP of 6 may scout; it reports on 6 or more with 2d6, and misses the next combat
  before: { rebels: { units: { fighter: { model: transit, crew: regular } } } }
  rebels: { recon: { unit: fighter, target: mines } }
  after: {}
  says: "walk or cruise MP of 6, and it has none"

a unit in transit cannot scout:
  rulebook: a unit with a walk or cruise MP of 6 may scout; it reports on 6 or more with 2d6, and misses the next combat
  before: { rebels: { units: { raven: { transit: 2 } } } }
  rebels: { recon: { unit: raven, target: mines } }
  after: { rebels: { units: { raven: { transit: 1 } } } }
  says: "it has not arrived on Yunnah"

the scout misses the battle that follows:
  rulebook: a unit with a walk or cruise MP of 6 may scout; it reports on 6 or more with 2d6, and misses the next combat
  rebels: { recon: { unit: raven, target: mines }, attack: { target: starport } }
  umpire: { strikes: { strike-1: as-ordered }, battles: { strike-1: { winner: rebels, damage: 0, withdrawn: raven } } }
  refused: '"raven" was not in this battle'

an undefended target is no combat, so the scout misses the battle after it:
  rulebook: a unit with a walk or cruise MP of 6 may scout; it reports on 6 or more with 2d6, and misses the next combat
  rebels: { recon: { unit: raven, target: mines } }
  umpire:
    {
      strikes: { strike-1: { target: pr-building }, strike-2: { target: mines } },
      battles: { strike-2: { winner: draw, withdrawn: raven } },
    }
  refused: '"raven" was not in this battle'

the scout is back for the battle after that:
  rulebook: a unit with a walk or cruise MP of 6 may scout; it reports on 6 or more with 2d6, and misses the next combat
  rebels: { recon: { unit: raven, target: mines } }
  umpire:
    {
      strikes: { strike-1: { target: starport }, strike-2: { target: mines } },
      battles: { strike-1: { winner: draw }, strike-2: { winner: draw, withdrawn: raven } },
    }
  after: { initiative: 2.5 }

a slow scout that is sent in mid-week goes back to the Rebels:
  rulebook: a unit with a walk or cruise MP of 6 may scout; it reports on 6 or more with 2d6, and misses the next combat
  rebels: { attack: { target: starport } }
  umpire:
    { battles: { strike-1: { winner: draw } }, scouting: { strike-2: { recon: { unit: marauder, target: mines } } } }
  refused: "cannot scout with marauder"

100,000 credits buy a report:
  rulebook: an informant reports on a target for 100,000 credits
  rebels: { informant: mines }
  umpire: { strikes: { strike-1: none } }
  after: { rebels: { credits: 100000 } }

99,999 do not:
  rulebook: an informant reports on a target for 100,000 credits
  before: { rebels: { credits: 99999 } }
  rebels: { informant: mines }
  after: {}
  says: "with 99,999 in hand"

the Rebels may ask again before a later strike:
  rulebook: an informant reports on a target for 100,000 credits
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: draw } }, scouting: { strike-2: { informant: mines } } }
  waits: ["a choice of target for strike-2"]

in their own attack:
  rulebook: before any battle the Rebels may spend 1 initiative on artillery
  rebels: { attack: { target: starport, artillery: yes } }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: { initiative: 2 }
  says: ["4/7 battery of 3 Arrow IV launchers", "10 maps away"]

against an operation, by their orders:
  rulebook: before any battle the Rebels may spend 1 initiative on artillery
  before: { initiative: 0 }
  rebels: { defensive-artillery: yes }
  garrison: { operation: cull-the-unrest }
  umpire: { battles: { operation: { winner: draw } } }
  after: { initiative: -1 }

they are asked once an operation is announced:
  rulebook: before any battle the Rebels may spend 1 initiative on artillery
  before: { initiative: 0 }
  garrison: { operation: cull-the-unrest }
  waits: ["an answer to Cull the Unrest"]

and may then call it:
  rulebook: before any battle the Rebels may spend 1 initiative on artillery
  before: { initiative: 0 }
  garrison: { operation: cull-the-unrest }
  umpire: { decisions: { defensive-artillery: yes }, battles: { operation: { winner: draw } } }
  after: { initiative: -1 }

orders that decline it save the question:
  rulebook: before any battle the Rebels may spend 1 initiative on artillery
  before: { initiative: 0 }
  rebels: { defensive-artillery: no }
  garrison: { operation: cull-the-unrest }
  waits: ["the result of battle operation"]

an answer may not overturn the orders:
  rulebook: before any battle the Rebels may spend 1 initiative on artillery
  before: { initiative: 0 }
  rebels: { defensive-artillery: no }
  garrison: { operation: cull-the-unrest }
  umpire: { decisions: { defensive-artillery: yes } }
  refused: "already settle this"

a campaign may do without the question:
  rulings: [ask-artillery]
  rules: { ask-artillery: false }
  before: { initiative: 0 }
  garrison: { operation: cull-the-unrest }
  waits: ["the result of battle operation"]

perks may take initiative below 0:
  rulings: [overspend]
  before: { initiative: 1.5 }
  rebels: { attack: { target: starport, artillery: yes, uprising: yes } }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: { initiative: -0.5 }

or only those that can be paid for are bought:
  rulings: [overspend]
  rules: { overspend: false }
  before: { initiative: 1.5 }
  rebels: { attack: { target: starport, artillery: yes, uprising: yes } }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: { initiative: 0.5 }
  says: "cannot raise an Uprising"

an answer that cannot be paid for goes back:
  rulings: [overspend]
  rules: { overspend: false }
  before: { initiative: 0 }
  garrison: { operation: cull-the-unrest }
  umpire: { decisions: { defensive-artillery: yes } }
  refused: "cannot use their artillery"

a roll of 3 gives 4 platoons, for that battle alone:
  rulebook: an Uprising costs 1 initiative and gives 1d6+1 hidden platoons
  rebels: { attack: { target: starport, uprising: yes } }
  umpire: { battles: { strike-1: { winner: draw } }, rolls: { strike-1-uprising: 3 } }
  after: { initiative: 2 }
  says: "Uprising: 4 (d6: 3, + 1)"

its survivors may stay:
  rulings: [uprising-stays, infantry-scores]
  rules: { uprising-stays: true, infantry-scores: true }
  rebels: { attack: { target: starport, uprising: yes } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, uprising-lost: 3 } }, rolls: { strike-1-uprising: 3 } }
  after: { initiative: 0.5, rebels: { raised: 1, units: { platoon-1: { model: rifle-platoon, crew: regular } } } }

night is free:
  rulebook: attacking Rebels choose night or day
  rebels: { attack: { target: starport, night: yes } }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: {}
  says: "attack by night"

one is free:
  rulebook: a week of inaction trains 1 free platoon and up to 4 more at 10,000, and arming one costs 30,000
  rebels: { train: yes }
  after: { rebels: { raised: 1, units: { platoon-1: { model: rifle-platoon, crew: regular } } } }

a fifth extra one is too many:
  rulebook: a week of inaction trains 1 free platoon and up to 4 more at 10,000, and arming one costs 30,000
  rebels: { train: { extra: 5 } }
  after:
    {
      rebels:
        {
          credits: 160000,
          raised: 5,
          units:
            {
              platoon-1: { model: rifle-platoon, crew: regular },
              platoon-2: { model: rifle-platoon, crew: regular },
              platoon-3: { model: rifle-platoon, crew: regular },
              platoon-4: { model: rifle-platoon, crew: regular },
              platoon-5: { model: rifle-platoon, crew: regular },
            },
        },
    }

each kind of weapon:
  rulebook: a week of inaction trains 1 free platoon and up to 4 more at 10,000, and arming one costs 30,000
  rebels: { train: { extra: 2, srm: 1, lrm: 1, mg: 1 } }
  after:
    {
      rebels:
        {
          credits: 90000,
          raised: 3,
          units:
            {
              platoon-1: { model: srm-platoon, crew: regular },
              platoon-2: { model: lrm-platoon, crew: regular },
              platoon-3: { model: mg-platoon, crew: regular },
            },
        },
    }

no more are armed than are trained:
  rulebook: a week of inaction trains 1 free platoon and up to 4 more at 10,000, and arming one costs 30,000
  rebels: { train: { srm: 2 } }
  after: { rebels: { credits: 170000, raised: 1, units: { platoon-1: { model: srm-platoon, crew: regular } } } }

it goes as far as the credits do:
  rulebook: a week of inaction trains 1 free platoon and up to 4 more at 10,000, and arming one costs 30,000
  before: { rebels: { credits: 15000 } }
  rebels: { train: { extra: 3, mg: 1 } }
  after:
    {
      rebels:
        {
          credits: 5000,
          raised: 2,
          units:
            { platoon-1: { model: rifle-platoon, crew: regular }, platoon-2: { model: rifle-platoon, crew: regular } },
        },
    }

a destroyed PR Building adds a free platoon:
  rulebook: a week of inaction trains 1 free platoon and up to 4 more at 10,000, and arming one costs 30,000
  before: { targets: { pr-building: { destroyed: true } } }
  rebels: { train: yes }
  after:
    {
      rebels:
        {
          raised: 2,
          units:
            { platoon-1: { model: rifle-platoon, crew: regular }, platoon-2: { model: rifle-platoon, crew: regular } },
        },
    }

an attack is action, even without a battle:
  rulebook: a week of inaction trains 1 free platoon and up to 4 more at 10,000, and arming one costs 30,000
  rebels: { train: yes, attack: { target: pr-building } }
  after: { initiative: 5, targets: { pr-building: { destroyed: true } } }

so is an operation:
  rulebook: a week of inaction trains 1 free platoon and up to 4 more at 10,000, and arming one costs 30,000
  before: { initiative: 0 }
  rebels: { train: yes }
  garrison: { operation: cull-the-unrest }
  umpire: { battles: { operation: { winner: draw } } }
  after: {}

a new platoon never takes the id of another:
  rulebook: a week of inaction trains 1 free platoon and up to 4 more at 10,000, and arming one costs 30,000
  before: { rebels: { units: { platoon-1: { model: mg-platoon, crew: regular } } } }
  rebels: { train: yes }
  after: { rebels: { raised: 2, units: { platoon-2: { model: rifle-platoon, crew: regular } } } }

the limit may be lower:
  rulings: [most-recruits]
  rules: { most-recruits: 1 }
  rebels: { train: { extra: 4 } }
  after:
    {
      rebels:
        {
          credits: 190000,
          raised: 2,
          units:
            { platoon-1: { model: rifle-platoon, crew: regular }, platoon-2: { model: rifle-platoon, crew: regular } },
        },
    }

a 4 keeps the target destroyed:
  rulebook: each attempt at sabotage costs 1 initiative and a Yunnah platoon, and wrecks the work on 4 or more
  before:
    &ruined {
      targets: { starport: { destroyed: true } },
      rebels:
        {
          units:
            {
              platoon-1: { model: srm-platoon, crew: regular },
              platoon-2: { model: rifle-platoon, crew: regular },
              platoon-3: { model: rifle-platoon, crew: regular },
            },
        },
    }
  rebels: { sabotage: { starport: 1 } }
  garrison: { rebuild: starport }
  umpire: { rolls: { sabotage-starport: 4 } }
  after: { rebels: { units: { platoon-2: gone } } }
  never-says: "whole again"

a 3 does not:
  rulebook: each attempt at sabotage costs 1 initiative and a Yunnah platoon, and wrecks the work on 4 or more
  before: *ruined
  garrison: { rebuild: starport }
  umpire: { rolls: { sabotage-starport: 3 }, decisions: { sabotage: { starport: 1 } } }
  after: { rebels: { units: { platoon-2: gone } }, targets: { starport: gone } }

every attempt is paid for, even after a success:
  rulebook: each attempt at sabotage costs 1 initiative and a Yunnah platoon, and wrecks the work on 4 or more
  before: *ruined
  rebels: { sabotage: { starport: 2 } }
  garrison: { rebuild: starport }
  umpire: { rolls: { sabotage-starport: [6, 1] } }
  after: { initiative: 2, rebels: { units: { platoon-2: gone, platoon-3: gone } } }

the point from Losing Face can be spent, and no more than is in hand:
  rulebook: each attempt at sabotage costs 1 initiative and a Yunnah platoon, and wrecks the work on 4 or more
  before: { <<: *ruined, initiative: 0.5 }
  rebels: { sabotage: { starport: 2 } }
  garrison: { rebuild: starport }
  umpire: { rolls: { sabotage-starport: 4 } }
  after: { rebels: { units: { platoon-2: gone } } }
  says: "that takes 2 initiative, with 1.5 in hand"

Rebels who gave no order are asked:
  rulebook: each attempt at sabotage costs 1 initiative and a Yunnah platoon, and wrecks the work on 4 or more
  before: *ruined
  garrison: { rebuild: starport }
  waits: ["sabotage attempts at the Starport"]
  never-says: "whole again"

Rebels who ordered none are not:
  rulebook: each attempt at sabotage costs 1 initiative and a Yunnah platoon, and wrecks the work on 4 or more
  before: *ruined
  rebels: { sabotage: none }
  garrison: { rebuild: starport }
  after: { initiative: 4, targets: { starport: gone } }

an answer with more attempts than platoons goes back:
  rulebook: each attempt at sabotage costs 1 initiative and a Yunnah platoon, and wrecks the work on 4 or more
  before: *ruined
  garrison: { rebuild: starport }
  umpire: { decisions: { sabotage: { starport: 4 } } }
  refused: "that takes 4 platoons, with 3 to hand"

so does an answer for a target that is not being rebuilt:
  rulebook: each attempt at sabotage costs 1 initiative and a Yunnah platoon, and wrecks the work on 4 or more
  before: *ruined
  garrison: { rebuild: starport }
  umpire: { decisions: { sabotage: { mines: 1 } } }
  refused: "No rebuilding began there"

an order costs nothing if there is no rebuilding:
  rulebook: each attempt at sabotage costs 1 initiative and a Yunnah platoon, and wrecks the work on 4 or more
  before: *ruined
  rebels: { sabotage: { starport: 1 } }
  after: {}

mercenary infantry is not sacrificed:
  rulebook: each attempt at sabotage costs 1 initiative and a Yunnah platoon, and wrecks the work on 4 or more
  campaign: { equipment: { jump: { type: infantry, tons: 4, mp: 1 } } }
  before: { targets: { starport: { destroyed: true } }, rebels: { units: { mercs: { model: jump, crew: regular } } } }
  rebels: { sabotage: { starport: 1 } }
  garrison: { rebuild: starport }
  after: { initiative: 4, targets: { starport: gone } }
