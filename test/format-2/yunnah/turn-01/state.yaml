turn: 1
initiative: 3
rebels:
  crews-killed: 0
  credits: 200000
  cargo: 60
  raised: 0
  units:
    locust:
      crew: regular
    raven:
      crew: regular
    hunchback:
      crew: regular
    griffin:
      crew: regular
    thunderbolt:
      crew: regular
    marauder:
      crew: regular
garrison:
  credits: 1500000
  cargo: 0
  raised: 0
  units:
    wasp:
      crew: regular
    vindicator:
      crew: regular
    catapult:
      crew: regular
    awesome:
      crew: regular
    po:
      crew: regular
    sniper:
      crew: regular
    gunship:
      crew: regular
    transit:
      crew: regular
targets:
  starport:
    damage: 0
  geothermal-plant:
    damage: 0
  pr-building:
    damage: 0
  mines:
    damage: 0
  palace:
    damage: 0
