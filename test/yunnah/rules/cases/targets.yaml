# The targets, going on from one to the next, the attack on the Garrison and the Insurrection.

the Starport falls at 500 CF:
  rulebook: the Starport has 500 CF, the Geothermal Plant 300 and the PR Building 100, and each is worth 2 initiative
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 500 } } }
  after: { initiative: 5, targets: { starport: { destroyed: true } } }

the Starport stands at 499 CF:
  rulebook: the Starport has 500 CF, the Geothermal Plant 300 and the PR Building 100, and each is worth 2 initiative
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 499 } } }
  after: { targets: { starport: { damage: 499 } } }

the Geothermal Plant falls at 300 CF:
  rulebook: the Starport has 500 CF, the Geothermal Plant 300 and the PR Building 100, and each is worth 2 initiative
  rebels: { attack: { target: geothermal-plant } }
  umpire: { battles: { strike-1: { winner: garrison, damage: 300 } } }
  after: { initiative: 5, targets: { geothermal-plant: { destroyed: true } } }

the PR Building falls at 100 CF:
  rulebook: the Starport has 500 CF, the Geothermal Plant 300 and the PR Building 100, and each is worth 2 initiative
  garrison: { deploy: { pr-building: wasp } }
  rebels: { attack: { target: pr-building } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 100 } } }
  after:
    {
      initiative: 5,
      targets: { pr-building: { destroyed: true } },
      garrison: { units: { wasp: { post: pr-building } } },
    }

a target is not destroyed twice:
  rulebook: the Starport has 500 CF, the Geothermal Plant 300 and the PR Building 100, and each is worth 2 initiative
  before: { targets: { pr-building: { destroyed: true } } }
  rebels: { attack: { target: pr-building } }
  after: {}
  says: "the target is already destroyed"

Rebels who won must be told what they destroyed:
  rulebook: the Starport has 500 CF, the Geothermal Plant 300 and the PR Building 100, and each is worth 2 initiative
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: null } } }
  refused: 'Give "damage", even if it is 0'

damage adds up over the weeks:
  rulings: [damage-lasts]
  before: { targets: { starport: { damage: 300 } } }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 200 } } }
  after: { initiative: 5, targets: { starport: { damage: 0, destroyed: true } } }

damage may be mended at once:
  rulings: [damage-lasts]
  rules: { damage-lasts: false }
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 200 } } }
  after: {}

no perk is spent where there is no battle:
  rulebook: undefended targets are destroyed
  rebels: { attack: { target: pr-building, artillery: yes, uprising: yes } }
  after: { initiative: 5, targets: { pr-building: { destroyed: true } } }
  says: "spend nothing on artillery"

a guard that is in transit defends nothing:
  rulebook: undefended targets are destroyed
  before: { garrison: { units: { po: { transit: 2 } } } }
  rebels: { attack: { target: starport } }
  after: { initiative: 5, targets: { starport: { destroyed: true } }, garrison: { units: { po: { transit: 1 } } } }

two buildings pay, and give no initiative:
  rulebook: the Mines pay 100,000 credits for each building of 50 CF
  rebels: { attack: { target: mines } }
  umpire: { battles: { strike-1: { winner: rebels, buildings: 2 } } }
  after: { rebels: { credits: 400000 }, targets: { mines: { damage: 2 } } }
  says: "6 buildings of 50 CF"

Rebels who won at the Mines must be told how many buildings fell:
  rulebook: the Mines pay 100,000 credits for each building of 50 CF
  rebels: { attack: { target: mines } }
  umpire: { battles: { strike-1: { winner: rebels } } }
  refused: 'Give "buildings", even if it is 0'

undefended Mines lose every building that stands:
  rulings: [mine-buildings]
  rules: { mine-buildings: 4 }
  before: { targets: { mines: { damage: 1 } } }
  garrison: { deploy: { mines: gone } }
  rebels: { attack: { target: mines } }
  after:
    {
      rebels: { credits: 500000 },
      targets: { mines: { damage: 0, destroyed: true } },
      garrison: { units: { warrior: { post: gone } } },
    }

the week waits for the next target:
  rulebook: the Rebels may move on to the next target in the same week
  rebels: { attack: { target: pr-building, go-on: yes } }
  waits: ["a choice of target for strike-2"]

the Rebels may stop:
  rulebook: the Rebels may move on to the next target in the same week
  rebels: { attack: { target: pr-building, go-on: yes } }
  umpire: { strikes: { strike-2: none } }
  after: { initiative: 5, targets: { pr-building: { destroyed: true } } }

what the first strike destroyed counts in the second, and no ammunition is spent:
  rulebook: the Rebels may move on to the next target in the same week
  rebels: { attack: { target: geothermal-plant } }
  umpire:
    {
      strikes: { strike-2: { target: starport } },
      battles: { strike-1: { winner: rebels, damage: 300 }, strike-2: { winner: draw } },
    }
  after: { initiative: 5, targets: { geothermal-plant: { destroyed: true } } }
  says: ["arrives turn 8: 10 - 3 MP, + 1 for the Geothermal Plant", "No ammunition counts as spent"]

going on takes initiative above 0:
  rulebook: the Rebels may move on to the next target in the same week
  before: { initiative: 1 }
  rebels: { attack: { target: starport, go-on: yes } }
  umpire: { battles: { strike-1: { winner: rebels, damage: 0, withdrawn: marauder } } }
  after: { initiative: -0.5 }
  says: "cannot go on to another target"

the next target must be another one:
  rulebook: the Rebels may move on to the next target in the same week
  rebels: { attack: { target: starport } }
  umpire: { battles: { strike-1: { winner: draw } }, strikes: { strike-2: { target: starport } } }
  refused: "already been attacked this week"

a choice with a beaten unit goes back to the Rebels:
  rulings: [withdrawn-go-on]
  rebels: { attack: { target: starport } }
  umpire:
    {
      battles: { strike-1: { winner: rebels, damage: 0, withdrawn: locust } },
      strikes: { strike-2: { target: pr-building, units: [locust, raven] } },
    }
  refused: "cannot send locust: it was beaten earlier this week"

beaten units may fight again:
  rulings: [withdrawn-go-on]
  rules: { withdrawn-go-on: true }
  rebels: { attack: { target: starport } }
  umpire:
    {
      battles: { strike-1: { winner: rebels, damage: 0, withdrawn: locust } },
      strikes: { strike-2: { target: pr-building, units: locust } },
    }
  after: { initiative: 4.5, targets: { pr-building: { destroyed: true } } }

the Garrison is asked, unless its orders say:
  rulebook: an attacked Garrison defends its base, where a 5 is away and a 6 is shut down, or takes a stand-up fight
  rebels: { attack: { target: garrison } }
  waits: ["an answer to the attack on it"]

in its base, with support from turn 1:
  rulebook: an attacked Garrison defends its base, where a 5 is away and a 6 is shut down, or takes a stand-up fight
  rebels: { attack: { target: garrison } }
  umpire:
    {
      battles: { strike-1: { winner: draw } },
      decisions: { if-attacked: defend },
      rolls: { alert-wasp: 4, alert-awesome: 5, alert-po: 6 },
    }
  after: {}
  says:
    [
      "rolled 4; on the board",
      "rolled 5; arrives turn 7",
      "rolled 6; shut down",
      "starts up on 8+",
      "Support rolls from turn 1:",
    ]

with the informant, a 5 is hidden and a 6 starts up at will:
  rulebook: an attacked Garrison defends its base, where a 5 is away and a 6 is shut down, or takes a stand-up fight
  rebels: { attack: { target: garrison } }
  garrison: { if-attacked: defend, informant: yes }
  umpire: { battles: { strike-1: { winner: draw } }, rolls: { loyalty: 6, alert-awesome: 5 } }
  after: { garrison: { credits: 1400000 } }
  says: ["rolled 5; hidden", "may start up in any end phase"]

a stand-up fight has no support, and the informant reveals 1d6 hidden units:
  rulebook: an attacked Garrison defends its base, where a 5 is away and a 6 is shut down, or takes a stand-up fight
  rebels: { attack: { target: garrison } }
  garrison: { if-attacked: stand-up, informant: yes }
  umpire: { battles: { strike-1: { winner: draw } }, rolls: { loyalty: 6, strike-1-revealed: 4 } }
  after: { garrison: { credits: 1400000 } }
  says: ["may hide 2 of their 4 units", "reveals 4 hidden units"]
  never-says: ["Support rolls", "arrives turn"]

an answer to an attack that never comes is refused:
  rulebook: an attacked Garrison defends its base, where a 5 is away and a 6 is shut down, or takes a stand-up fight
  umpire: { decisions: { if-attacked: defend } }
  refused: "never comes to this question"

an informant who fails does not help the base:
  rulings: [informant-must-succeed]
  rebels: { attack: { target: garrison } }
  garrison: { if-attacked: defend, informant: yes }
  umpire: { battles: { strike-1: { winner: draw } }, rolls: { loyalty: 1, alert-awesome: 5 } }
  after: { garrison: { credits: 1400000 } }
  never-says: "rolled 5; hidden"

paying the informant may be enough:
  rulings: [informant-must-succeed]
  rules: { informant-must-succeed: false }
  rebels: { attack: { target: garrison } }
  garrison: { if-attacked: defend, informant: yes }
  umpire: { battles: { strike-1: { winner: draw } }, rolls: { loyalty: 1, alert-awesome: 5 } }
  after: { garrison: { credits: 1400000 } }
  says: "rolled 5; hidden"

half of three is one:
  rulings: [hidden-half]
  rebels: { attack: { target: garrison, units: [raven, hunchback, marauder] } }
  garrison: { if-attacked: stand-up }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: {}
  says: "may hide 1 of their 3 units"

half of three may be two:
  rulings: [hidden-half]
  rules: { hidden-half: up }
  rebels: { attack: { target: garrison, units: [raven, hunchback, marauder] } }
  garrison: { if-attacked: stand-up }
  umpire: { battles: { strike-1: { winner: draw } } }
  after: {}
  says: "may hide 2 of their 3 units"

a stand-up fight has no stakes:
  rulings: [stand-up-stakes]
  rebels: { attack: { target: garrison } }
  garrison: { if-attacked: stand-up }
  umpire: { battles: { strike-1: { winner: rebels } } }
  after: {}

a stand-up fight may have those of Search and Destroy:
  rulings: [stand-up-stakes]
  rules: { stand-up-stakes: true }
  rebels: { attack: { target: garrison } }
  garrison: { if-attacked: stand-up }
  umpire: { battles: { strike-1: { winner: rebels } } }
  after: { initiative: 7 }

a Garrison with every unit in repair or in transit is overrun:
  rulings: [unopposed]
  before:
    {
      garrison:
        {
          units:
            { po: { repair: 1 }, wasp: { transit: 1 }, vindicator: gone, awesome: gone, warrior: gone, transit: gone },
        },
    }
  rebels: { attack: { target: garrison } }
  after: { result: { winner: rebels, reason: inoperable }, garrison: { units: { po: gone } } }

so is a Garrison whose units have all withdrawn this week:
  rulings: [unopposed]
  rebels: { attack: { target: starport } }
  umpire:
    {
      battles:
        { strike-1: { winner: rebels, damage: 0, withdrawn: [wasp, vindicator, awesome, po, warrior, transit] } },
      strikes: { strike-2: { target: garrison } },
    }
  after:
    {
      initiative: 9.5,
      result: { winner: rebels, reason: inoperable },
      garrison: { units: { wasp: gone, vindicator: gone, awesome: gone, po: gone, warrior: gone, transit: gone } },
    }

6.5 initiative is too little:
  rulebook: at 7 initiative the Rebels may attack the Palace, which their infantry must hold for 5 turns
  before: { initiative: 6.5 }
  rebels: { attack: { target: palace, uprising: yes } }
  after: {}
  says: "that takes 7 initiative"

it takes infantry:
  rulebook: at 7 initiative the Rebels may attack the Palace, which their infantry must hold for 5 turns
  before: { initiative: 7 }
  rebels: { attack: { target: palace } }
  after: {}
  says: "only infantry can take the Palace"

5 turns win the campaign:
  rulebook: at 7 initiative the Rebels may attack the Palace, which their infantry must hold for 5 turns
  before: { initiative: 7, rebels: { units: { platoon-1: { model: rifle-platoon, crew: regular } } } }
  rebels: { attack: { target: palace } }
  umpire: { battles: { strike-1: { winner: rebels, held-turns: 5, damage: 399 } } }
  after: { result: { winner: rebels, reason: insurrection }, targets: { palace: { damage: 399 } } }

4 turns do not, and are not told as a victory:
  rulebook: at 7 initiative the Rebels may attack the Palace, which their infantry must hold for 5 turns
  before: { initiative: 7 }
  rebels: { attack: { target: palace, uprising: yes } }
  umpire: { battles: { strike-1: { winner: rebels, held-turns: 4 } } }
  after: { initiative: 6 }
  says: "The Insurrection fails"
  never-says: "Rebel victory"

a destroyed Palace fails the mission:
  rulings: [ruined-palace]
  before: { initiative: 7, rebels: { units: { platoon-1: { model: rifle-platoon, crew: regular } } } }
  rebels: { attack: { target: palace } }
  umpire: { battles: { strike-1: { winner: rebels, held-turns: 5, damage: 400 } } }
  after: {}
  never-says: "Rebel victory"

a destroyed Palace may lose the campaign:
  rulings: [ruined-palace]
  rules: { ruined-palace: garrison-wins }
  before: { initiative: 7, rebels: { units: { platoon-1: { model: rifle-platoon, crew: regular } } } }
  rebels: { attack: { target: palace } }
  umpire: { battles: { strike-1: { winner: rebels, held-turns: 5, damage: 400 } } }
  after: { result: { winner: garrison, reason: palace-ruined } }

an unguarded Palace may fall at once:
  rulings: [empty-palace]
  rules: { empty-palace: falls }
  before: { initiative: 7, rebels: { units: { platoon-1: { model: rifle-platoon, crew: regular } } } }
  rebels: { attack: { target: palace } }
  after: { result: { winner: rebels, reason: insurrection } }

the Palace falls if no Garrison unit can come:
  rulings: [empty-palace, unopposed]
  before: { rebels: { units: { platoon-1: { model: rifle-platoon, crew: regular } } } }
  rebels: { attack: { target: starport } }
  umpire:
    {
      battles:
        { strike-1: { winner: rebels, damage: 0, withdrawn: [wasp, vindicator, awesome, po, warrior, transit] } },
      strikes: { strike-2: { target: palace } },
    }
  after: { initiative: 9.5, result: { winner: rebels, reason: insurrection } }
