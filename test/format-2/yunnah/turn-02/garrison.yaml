turn: 2
deploy:
  starport: [awesome, catapult, sniper]
  mines: [wasp, vindicator]
rebuild: geothermal-plant
buy: {model: po}
