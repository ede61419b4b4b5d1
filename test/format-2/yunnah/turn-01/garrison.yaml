turn: 1
deploy:
  starport: [awesome, catapult, sniper]
  geothermal-plant: [vindicator, po]
  mines: [wasp]
informant: yes
hide: [catapult, gunship]
park: [sniper]
if-attacked: defend
