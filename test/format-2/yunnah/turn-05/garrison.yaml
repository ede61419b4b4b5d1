turn: 5
deploy:
  starport: [awesome, sniper]
  geothermal-plant: [catapult, po-1]
  mines: [vindicator, wasp]
