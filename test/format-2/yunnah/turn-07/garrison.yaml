turn: 7
buy:
  - {model: gunship}
hide: [transit]
park: [vindicator]
deploy:
  geothermal-plant: [vindicator]
if-attacked: defend
same-deployment: true
informant: true
reserve: [awesome, sniper, transit]
word: c8041-252f5-4b966-6de0d-7f173-ff4d5
