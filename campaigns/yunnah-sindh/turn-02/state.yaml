turn: 2
hidden: true
initiative: 7
rebels:
  crews-killed: 1
  credits: 100000
  cargo: 60
  raised: 0
  units:
    locust: {crew: regular}
    hunchback: {crew: regular, repair: 1}
    griffin: {crew: regular}
    thunderbolt: {crew: regular}
    marauder: {crew: regular}
garrison:
  credits: 1500000
  cargo: 0
  raised: 0
  units:
    wasp: {crew: regular}
    vindicator: {crew: regular}
    catapult: {crew: regular}
    awesome: {crew: regular}
    sniper: {crew: regular}
    gunship: {crew: regular}
    transit: {crew: regular}
targets:
  starport:
    damage: 0
  geothermal-plant:
    destroyed: true
  pr-building:
    destroyed: true
  mines:
    damage: 0
  palace:
    damage: 0
