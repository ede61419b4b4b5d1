turn: 2
hidden: true
initiative: 3
rebels:
  crews-killed: 0
  credits: 200000
  cargo: 40
  raised: 1
  units:
    whisper: {crew: regular}
    hammer: {crew: regular}
    platoon-1: {model: rifle-platoon, crew: regular}
garrison:
  credits: 1500000
  cargo: 0
  raised: 0
  units:
    warden: {crew: regular}
    anvil: {crew: regular}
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
