# An invented map: the rules name only Sud Altar and Baghlan Municiple.
# Both sides, the umpire and the results "fought by hand" are invented too, to show umpire.yaml at work.
format: 3
system: coin2
name: Altar Valley, umpired
spaces:
  sud-altar:
    name: Sud Altar
    kind: province
    population: 2
    convoy-entry: true
    adjacent: [baghlan, doshi]
    position: [172, 430]
    outline: "45,215 72,205 97,203 138,188 169,199 205,188 228,175 250,165 259,208 271,248 277,289 298,305 307,325 327,351 329,381 325,414 345,450 343,473 325,497 335,520 336,545 330,569 314,583 321,617 326,653 338,687 326,714 325,745 295,735 277,716 234,712 203,712 174,716 144,709 105,704 75,710 58,684 51,656 38,621 47,583 29,560 24,529 20,495 5,470 15,444 4,414 23,389 26,354 26,324 28,293 35,252"
  baghlan:
    name: Baghlan Municiple
    kind: province
    population: 3
    stronghold: true
    adjacent: [doshi, nahrin]
    position: [450, 125]
    outline: "250,165 245,127 263,91 284,62 290,25 324,21 345,23 369,19 392,14 414,23 449,16 487,5 510,6 532,0 568,-5 591,2 615,10 617,38 611,68 614,96 605,122 620,160 624,188 614,213 612,243 606,266 613,304 604,332 615,373 619,402 605,425 568,413 544,423 523,416 484,410 457,424 433,443 407,441 370,436 345,450 325,414 329,381 327,351 307,325 298,305 277,289 271,248 259,208"
  doshi:
    name: Doshi
    kind: province
    population: 2
    adjacent: [nahrin, khinjan]
    position: [465, 640]
    outline: "345,450 370,436 407,441 433,443 457,424 484,410 523,416 544,423 568,413 605,425 628,450 665,469 693,490 700,520 695,548 688,580 683,614 668,652 675,678 669,711 656,741 640,770 613,767 582,754 549,772 528,771 503,764 477,763 448,748 428,759 405,756 368,745 325,745 326,714 338,687 326,653 321,617 314,583 330,569 336,545 335,520 325,497 343,473"
  nahrin:
    name: Nahrin
    kind: province
    population: 2
    terrain: forest
    adjacent: [khinjan, khost]
    position: [765, 130]
    outline: "615,10 635,24 665,21 691,20 713,7 744,12 786,20 814,11 854,14 879,32 915,35 907,67 911,107 916,144 927,170 931,201 927,228 918,270 905,306 915,345 911,375 884,400 873,425 860,445 822,459 786,482 763,497 745,515 724,522 700,520 693,490 665,469 628,450 605,425 619,402 615,373 604,332 613,304 606,266 612,243 614,213 624,188 620,160 605,122 614,96 611,68 617,38"
  khinjan:
    name: Khinjan
    kind: province
    population: 1
    terrain: mountain
    adjacent: [andarab]
    position: [790, 605]
    outline: "700,520 724,522 745,515 763,497 786,482 822,459 860,445 883,480 910,510 921,553 908,585 921,611 921,645 914,675 924,707 911,735 905,760 868,746 832,747 799,745 768,764 738,749 696,753 668,771 640,770 656,741 669,711 675,678 668,652 683,614 688,580 695,548"
  khost:
    name: Khost
    kind: province
    population: 2
    terrain: mountain
    adjacent: [andarab, frontier]
    position: [1025, 175]
    outline: "915,35 939,22 967,10 995,18 1028,14 1049,9 1075,14 1100,7 1130,20 1146,37 1149,64 1148,83 1144,109 1146,138 1152,161 1146,201 1151,231 1155,261 1155,304 1164,346 1161,379 1145,400 1106,399 1068,415 1024,417 1000,413 975,415 961,398 938,384 923,366 915,345 905,306 918,270 927,228 931,201 927,170 916,144 911,107 907,67"
  andarab:
    name: Andarab
    kind: province
    population: 1
    terrain: mountain
    adjacent: [frontier]
    position: [1025, 560]
    outline: "910,510 928,492 949,470 970,444 975,415 1000,413 1024,417 1068,415 1106,399 1145,400 1154,430 1148,452 1151,474 1140,498 1147,540 1147,577 1147,617 1139,655 1127,688 1135,730 1109,734 1086,737 1056,742 1026,752 998,750 967,764 939,773 905,760 911,735 924,707 914,675 921,645 921,611 908,585 921,553"
  frontier:
    name: The Frontier
    kind: sanctuary
    position: [1228, 360]
    outline: "1130,20 1152,47 1192,56 1218,68 1242,66 1285,70 1297,105 1301,131 1306,151 1310,172 1317,198 1325,224 1319,248 1322,288 1307,314 1300,352 1320,390 1326,410 1324,435 1307,466 1316,496 1310,536 1315,568 1295,600 1290,630 1285,670 1254,687 1219,689 1193,695 1174,707 1156,722 1135,730 1127,688 1139,655 1147,617 1147,577 1147,540 1140,498 1151,474 1148,452 1154,430 1145,400 1161,379 1164,346 1155,304 1155,261 1151,231 1146,201 1152,161 1146,138 1144,109 1148,83 1149,64 1146,37"
  north-highway:
    name: North Highway
    kind: loc
    economy: 2
    adjacent: [sud-altar, baghlan, nahrin-road]
    position: [298, 318]
    path: "130,290 169,282 193,281 213,285 234,293 256,304 279,314 301,322 324,327 346,330 368,334 388,339 411,347 450,362"
  nahrin-road:
    name: Nahrin Road
    kind: loc
    economy: 2
    adjacent: [baghlan, nahrin]
    position: [612, 340]
    path: "450,362 489,369 513,370 533,367 554,360 576,350 600,343 625,338 651,335 679,335 705,336 730,338 759,342 810,350"
  south-highway:
    name: South Highway
    kind: loc
    economy: 1
    adjacent: [sud-altar, doshi, doshi-road]
    position: [335, 605]
    path: "140,665 191,671 219,669 241,663 264,653 286,638 308,621 328,604 346,585 364,565 381,549 397,536 416,526 450,515"
  doshi-road:
    name: Doshi Road
    kind: loc
    economy: 1
    adjacent: [doshi, nahrin]
    position: [572, 512]
    path: "450,515 501,518 529,518 551,515 574,511 596,504 618,497 640,488 662,478 683,467 705,456 728,446 757,435 810,415"
# The rulebook gives no TOE, so these are ours.
units:
  1A: {strength: 10, toe: {BMP-2: 10}}
  1B: {strength: 10, toe: {BMP-2: 10}}
  1C: {strength: 10, toe: {BMP-2: 10}}
  2A: {strength: 10, toe: {BTR-70: 10, BRDM-2: 2}}
  2B: {strength: 10, toe: {BTR-70: 10, BRDM-2: 2}}
  2C: {strength: 10, toe: {BTR-70: 10, BRDM-2: 2}}
  T1: {name: 1st Tank Company, strength: 12, type: tank, toe: {T-62: 10, BTR-70: 2}}
  T2: {name: 2nd Tank Company, strength: 12, type: tank, toe: {T-62: 10, BTR-70: 2}}
  T3: {name: 3rd Tank Company, strength: 12, type: tank, toe: {T-62: 10, BTR-70: 2}}
  V1: {strength: 10, air-assault: true, toe: {BMD-1: 8, BTR-D: 2}}
  V2: {strength: 10, air-assault: true, toe: {BMD-1: 8, BTR-D: 2}}
  V3: {strength: 10, air-assault: true, toe: {BMD-1: 8, BTR-D: 2}}
changes:
  - from-turn: 4
    reason: both commanders agreed after the first season
    set:
      battles: ask
      rules.reinforce-limit: 4
      units.3A: {strength: 10, toe: {BMP-2: 10}}
