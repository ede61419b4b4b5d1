turn: 3
hidden: true
initiative: 8
rebels:
  crews-killed: 1
  credits: 40000
  cargo: 60
  raised: 5
  units:
    locust: {crew: regular}
    hunchback: {crew: regular}
    griffin: {crew: regular}
    thunderbolt: {crew: regular}
    marauder: {crew: regular}
    platoon-1: {model: srm-platoon, crew: regular}
    platoon-2: {model: rifle-platoon, crew: regular}
    platoon-3: {model: rifle-platoon, crew: regular}
    platoon-4: {model: rifle-platoon, crew: regular}
    platoon-5: {model: rifle-platoon, crew: regular}
garrison:
  credits: 500000
  cargo: 0
  raised: 1
  units:
    wasp: {crew: regular}
    vindicator: {crew: regular}
    catapult: {crew: regular}
    awesome: {crew: regular}
    sniper: {crew: regular}
    gunship: {crew: regular}
    transit: {crew: regular}
    po-1: {model: po, crew: regular}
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
    damage: 0
