turn: 2
initiative: -1
rebels:
  crews-killed: 0
  credits: 0
  cargo: 10
  raised: 0
  units:
    raider: {crew: regular, repair: 1}
    scout: {crew: regular, repair: 1}
garrison:
  credits: 100000
  cargo: 0
  raised: 0
  units:
    anvil: {crew: regular}
    hammer: {crew: regular}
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
