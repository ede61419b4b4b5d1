turn: 8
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
    po-1: {model: po, crew: green, repair: 1}
    platoon-5: {model: rifle-platoon, crew: regular}
    platoon-6: {model: rifle-platoon, crew: regular}
    platoon-7: {model: rifle-platoon, crew: regular}
garrison:
  credits: 200000
  cargo: 0
  raised: 2
  units:
    locust: {crew: green}
    wasp: {crew: regular, post: mines}
    vindicator: {crew: regular, post: geothermal-plant}
    catapult: {crew: regular, post: geothermal-plant}
    awesome: {crew: regular}
    sniper: {crew: regular}
    transit: {crew: regular}
    gunship-2: {model: gunship, crew: regular, transit: 2}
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
