turn: 3
deploy:
  palace: [awesome, catapult, po-1]
  starport: [sniper, vindicator]
  geothermal-plant: [wasp]
  mines: [gunship]
informant: yes
park: [sniper]
