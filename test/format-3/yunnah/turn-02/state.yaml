turn: 2
hidden: true
initiative: 4.5
rebels:
  crews-killed: 0
  credits: 300000
  cargo: 40
  raised: 0
  units:
    whisper: {crew: regular}
    hammer: {crew: regular}
    anvil: {crew: green, repair: 2}
garrison:
  credits: 1400000
  cargo: 0
  raised: 0
  units:
    warden: {crew: regular}
targets:
  starport:
    damage: 0
  geothermal-plant:
    damage: 0
  pr-building:
    damage: 0
  mines:
    damage: 2
  palace:
    damage: 0
