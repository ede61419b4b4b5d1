turn: 7
hidden: true
initiative: 4
rebels:
  crews-killed: 2
  credits: 40000
  cargo: 60
  raised: 7
  units:
    hunchback: {crew: regular}
    griffin: {crew: regular}
    thunderbolt: {crew: regular}
    marauder: {crew: regular}
    po-1: {model: po, crew: green, repair: 2}
    platoon-5: {model: rifle-platoon, crew: regular}
    platoon-6: {model: rifle-platoon, crew: regular}
    platoon-7: {model: rifle-platoon, crew: regular}
garrison:
  credits: 800000
  cargo: 0
  raised: 1
  units:
    locust: {crew: green, repair: 1}
    wasp: {crew: regular}
    vindicator: {crew: regular}
    catapult: {crew: regular}
    awesome: {crew: regular}
    sniper: {crew: regular}
    transit: {crew: regular}
targets:
  starport:
    damage: 0
  geothermal-plant:
    damage: 0
  pr-building:
    destroyed: true
  mines:
    damage: 0
  palace:
    damage: 40
