# The drive on Budapest, January 1945. The map, the order of battle, the dates and the battle results are our
# invention: only the place names are real.
format: 3
system: konrad
name: The Relief of Budapest
seed: konrad-relief
last-turn: 10
sectors:
  A1:
    name: Komárom
    owner: german
    terrain: town
    value: 2
    depot: german
    adjacent: [A2, B1]
    outline: "257,113 199,223 64,230 28,134 85,8 204,10"
  A2:
    name: Kisbér
    owner: german
    adjacent: [A3, B1, B2]
    outline: "255,330 194,463 87,459 24,332 64,230 199,223"
  A3:
    name: Mór
    owner: german
    adjacent: [B2, B3]
    outline: "259,562 209,677 89,654 18,563 87,459 194,463"
  B1:
    name: Tata
    owner: soviet
    terrain: town
    value: 2
    adjacent: [B2, C1, C2]
    outline: "453,224 389,329 255,330 199,223 257,113 403,136"
  B2:
    name: Bánhida
    owner: soviet
    adjacent: [B3, C2, C3]
    outline: "454,444 402,560 259,562 194,463 255,330 389,329"
  B3:
    name: Csákvár
    owner: soviet
    terrain: forest
    adjacent: [C3]
    outline: "464,677 390,772 268,772 209,677 259,562 402,560"
  C1:
    name: Bajna
    owner: soviet
    terrain: mountain
    adjacent: [C2, D1]
    outline: "630,119 587,220 453,224 403,136 439,21 571,18"
  C2:
    name: Tarján
    owner: soviet
    terrain: forest
    adjacent: [C3, D1, D2]
    outline: "639,337 592,441 454,444 389,329 453,224 587,220"
  C3:
    name: Bicske
    owner: soviet
    terrain: town
    value: 3
    adjacent: [D2, D3]
    outline: "637,549 581,660 464,677 402,560 454,444 592,441"
  D1:
    name: Dorog
    owner: soviet
    terrain: mountain
    adjacent: [D2, E1, E2]
    outline: "823,241 760,343 639,337 587,220 630,119 777,113"
  D2:
    name: Zsámbék
    owner: soviet
    value: 2
    adjacent: [D3, E2, E3]
    outline: "814,442 773,561 637,549 592,441 639,337 760,343"
  D3:
    name: Etyek
    owner: soviet
    adjacent: [E3]
    outline: "820,661 755,773 626,780 581,660 637,549 773,561"
  E1:
    name: Pomáz
    owner: soviet
    terrain: forest
    adjacent: [E2]
    outline: "1027,139 960,247 823,241 777,113 813,10 966,25"
  E2:
    name: Budapest
    owner: german
    terrain: town
    value: 4
    adjacent: [E3]
    outline: "1012,355 956,459 814,442 760,343 823,241 960,247"
  E3:
    name: Érd
    owner: soviet
    depot: soviet
    outline: "1009,549 951,655 820,661 773,561 814,442 956,459"
dsus:
  3PZ:
    name: 3rd Panzer
    side: german
    corps: Panzer Corps
    rsus:
      PR6: { armour: 90 }
      PG3: { infantry: 420, armour: 20 }
      PG394: { infantry: 400 }
  6PZ:
    name: 6th Panzer
    side: german
    corps: Panzer Corps
    rsus:
      PR11: { armour: 80 }
      PG4: { infantry: 400, armour: 20 }
      PG114: { infantry: 380 }
  96ID:
    name: 96th Infantry
    side: german
    corps: Danube Corps
    speed: 1
    rsus:
      GR283: { infantry: 500 }
      GR284: { infantry: 500 }
  BUD:
    name: Budapest Garrison
    side: german
    speed: 0
    rsus:
      BUDA: { infantry: 600 }
      PEST: { infantry: 600 }
  80GD:
    name: 80th Guards Rifle
    side: soviet
    corps: 31st Rifle Corps
    rsus:
      217R: { infantry: 500 }
      230R: { infantry: 500 }
  34GD:
    name: 34th Guards Rifle
    side: soviet
    corps: 31st Rifle Corps
    rsus:
      103R: { infantry: 500 }
      105R: { infantry: 500 }
  41GD:
    name: 41st Guards Rifle
    side: soviet
    corps: 21st Rifle Corps
    rsus:
      122R: { infantry: 500 }
      124R: { infantry: 480, armour: 15 }
  1MC:
    name: 1st Mech Corps
    side: soviet
    mech: { active: 3, release: 7 }
    rsus:
      9TB: { armour: 110 }
      1MB: { infantry: 450, armour: 35 }
      2MB: { infantry: 450, armour: 35 }
  2MC:
    name: 2nd Mech Corps
    side: soviet
    mech: { active: 6, release: 8 }
    rsus:
      37TB: { armour: 100 }
      # Its riflemen ride the tanks, so the umpire counts it as a tank RSU.
      4MB: { infantry: 90, armour: 70, tank: true }
      5MB: { infantry: 450 }
attachments:
  tigers: { name: Heavy Tank Battalion, side: german, level: corps, corps: Panzer Corps }
  werfer: { name: Werfer Brigade, side: german, level: army }
  stukas: { name: Stukas, side: german, level: airstrike }
  at-guns: { name: Anti-Tank Regiment, side: soviet, level: corps, corps: 31st Rifle Corps }
  katyushas: { name: Katyushas, side: soviet, level: army }
  sturmoviks: { name: Sturmoviks, side: soviet, level: airstrike }
