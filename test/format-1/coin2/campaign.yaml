# An invented map: the rules name only Sud Altar and Baghlan Municiple.
# Both sides, the umpire and the results "fought by hand" are invented too, to show umpire.yaml at work.
format: 1
system: coin2
name: Altar Valley, umpired
spaces:
  sud-altar:
    {
      name: Sud Altar,
      kind: province,
      population: 2,
      convoy-entry: true,
      adjacent: [baghlan, doshi],
      position: [180, 375],
      outline: "45,205 81,201 112,179 145,178 172,184 207,158 233,165 265,150 277,182 301,210 300,239 311,275 321,307 324,334 340,360 365,395 379,436 367,475 354,501 345,526 340,548 351,573 333,609 342,630 343,660 325,689 320,720 297,716 267,709 229,707 202,713 162,707 130,698 100,700 75,690 65,658 47,622 42,594 44,559 20,537 8,505 1,477 5,450 -3,416 7,383 -1,342 16,306 24,284 27,252 31,224",
    }
  baghlan:
    {
      name: Baghlan Municiple,
      kind: province,
      population: 3,
      stronghold: true,
      adjacent: [doshi, nahrin],
      position: [470, 105],
      outline: "265,150 280,118 307,92 325,58 325,25 345,15 369,16 393,22 414,33 454,16 477,6 501,13 539,25 573,20 598,25 630,15 630,59 625,96 631,122 624,145 620,186 619,211 626,238 631,277 625,310 635,345 603,342 563,353 530,365 491,378 465,371 430,377 394,381 365,395 340,360 324,334 321,307 311,275 300,239 301,210 277,182",
    }
  doshi:
    {
      name: Doshi,
      kind: province,
      population: 2,
      adjacent: [nahrin, khinjan],
      position: [520, 600],
      outline: "365,395 394,381 430,377 465,371 491,378 530,365 563,353 603,342 635,345 651,379 682,400 700,427 710,460 711,482 708,508 703,549 691,589 671,615 673,646 660,684 649,726 655,760 627,759 600,743 572,747 549,749 509,753 470,753 432,736 391,736 355,714 320,720 325,689 343,660 342,630 333,609 351,573 340,548 345,526 354,501 367,475 379,436",
    }
  nahrin:
    {
      name: Nahrin,
      kind: province,
      population: 2,
      terrain: forest,
      adjacent: [khinjan, khost],
      position: [760, 135],
      outline: "630,15 662,12 687,20 715,22 742,37 780,54 813,52 849,61 885,45 869,71 868,99 869,141 881,172 888,202 877,236 895,270 893,291 890,315 872,334 864,353 861,378 845,405 812,424 780,432 746,456 710,460 700,427 682,400 651,379 635,345 625,310 631,277 626,238 619,211 620,186 624,145 631,122 625,96 630,59",
    }
  khinjan:
    {
      name: Khinjan,
      kind: province,
      population: 1,
      terrain: mountain,
      adjacent: [andarab],
      position: [790, 580],
      outline: "710,460 746,456 780,432 812,424 845,405 858,422 876,441 895,475 888,495 888,518 896,553 896,582 910,611 924,645 914,683 916,717 900,745 867,750 834,744 799,742 766,759 740,753 710,766 685,770 655,760 649,726 660,684 673,646 671,615 691,589 703,549 708,508 711,482",
    }
  khost:
    {
      name: Khost,
      kind: province,
      population: 2,
      terrain: mountain,
      adjacent: [andarab, frontier],
      position: [1005, 170],
      outline: "885,45 915,41 936,30 974,36 1010,23 1038,25 1058,13 1085,7 1115,15 1112,54 1108,83 1111,105 1124,124 1133,146 1133,181 1131,204 1119,229 1113,263 1126,295 1125,318 1133,343 1130,380 1091,381 1054,370 1026,363 1001,364 981,382 960,385 948,365 930,346 905,339 890,315 893,291 895,270 877,236 888,202 881,172 869,141 868,99 869,71",
    }
  andarab:
    {
      name: Andarab,
      kind: province,
      population: 1,
      terrain: mountain,
      adjacent: [frontier],
      position: [1012, 545],
      outline: "895,475 917,455 924,433 939,411 960,385 981,382 1001,364 1026,363 1054,370 1091,381 1130,380 1142,402 1135,432 1131,473 1136,501 1126,519 1130,555 1126,596 1141,630 1139,653 1146,674 1131,688 1125,715 1092,726 1063,717 1027,723 997,717 973,728 955,738 929,745 900,745 916,717 914,683 924,645 910,611 896,582 896,553 888,518 888,495",
    }
  frontier:
    {
      name: The Frontier,
      kind: sanctuary,
      position: [1215, 350],
      outline: "1115,15 1135,23 1160,22 1178,34 1196,57 1232,68 1253,62 1280,70 1274,102 1267,135 1270,175 1286,206 1276,249 1284,283 1293,312 1285,334 1292,361 1310,380 1303,421 1310,455 1313,490 1298,524 1302,558 1288,599 1293,630 1275,660 1253,672 1227,670 1190,690 1154,707 1125,715 1131,688 1146,674 1139,653 1141,630 1126,596 1130,555 1126,519 1136,501 1131,473 1135,432 1142,402 1130,380 1133,343 1125,318 1126,295 1113,263 1119,229 1131,204 1133,181 1133,146 1124,124 1111,105 1108,83 1112,54",
    }
  north-highway:
    {
      name: North Highway,
      kind: loc,
      economy: 2,
      adjacent: [sud-altar, baghlan, nahrin-road],
      position: [312, 266],
      path: "150,255 187,244 208,241 227,244 247,250 268,260 290,267 313,270 338,270 363,267 386,266 407,268 431,274 470,290",
    }
  nahrin-road:
    {
      name: Nahrin Road,
      kind: loc,
      economy: 2,
      adjacent: [baghlan, nahrin],
      position: [655, 249],
      path: "470,290 509,296 532,295 552,290 572,281 593,269 615,259 638,252 661,248 684,247 707,248 727,253 751,263 790,285",
    }
  south-highway:
    {
      name: South Highway,
      kind: loc,
      economy: 1,
      adjacent: [sud-altar, doshi, doshi-road],
      position: [335, 555],
      path: "150,610 201,618 229,618 251,612 274,601 296,584 318,567 338,549 356,530 374,510 391,494 408,482 428,472 465,462",
    }
  doshi-road:
    {
      name: Doshi Road,
      kind: loc,
      economy: 1,
      adjacent: [doshi, nahrin],
      position: [585, 449],
      path: "465,462 518,461 547,459 567,455 586,449 604,441 622,433 642,423 662,413 683,402 704,391 724,381 748,370 790,350",
    }
units:
  1A: { strength: 10 }
  1B: { strength: 10 }
  1C: { strength: 10 }
  2A: { strength: 10 }
  2B: { strength: 10 }
  2C: { strength: 10 }
  T1: { name: 1st Tank Company, strength: 12 }
  T2: { name: 2nd Tank Company, strength: 12 }
  T3: { name: 3rd Tank Company, strength: 12 }
  V1: { strength: 10, air-assault: true }
  V2: { strength: 10, air-assault: true }
  V3: { strength: 10, air-assault: true }
changes:
  - from-turn: 4
    reason: both commanders agreed after the first season
    set:
      battles: ask
      rules.reinforce-limit: 4
      units.3A: {strength: 10}
