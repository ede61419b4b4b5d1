# An invented map and order of battle: a coast, a highway and the mountains beyond it.
# A language model wrote the orders of both sides.
format: 1
system: coin2
name: Karsu Highlands
seed: karsu-highlands
# A house rule of ours: this map holds over twice the people of Altar Valley, so the meter counts them in tens.
rules:
  meter: { population-per-point: 10 }
spaces:
  port-selim:
    name: Port Selim
    kind: province
    population: 3
    convoy-entry: true
    adjacent: [ovash, darvand, salt-flats]
    position: [200, 658]
    outline: "81,585 124,578 159,569 189,578 231,580 271,582 307,580 344,576 371,553 370,588 365,628 350,659 359,692 358,729 354,780 346,814 359,851 319,851 289,874 256,884 236,901 193,883 136,885 102,892 66,889 37,899 3,891 1,857 11,814 4,773 -12,723 -5,681 19,659 51,627"
  ovash:
    name: Ovash
    kind: province
    population: 2
    adjacent: [karsu-city, darvand, ilgen, salt-flats, kavak]
    position: [483, 621]
    outline: "371,553 412,555 451,556 497,536 535,527 576,520 612,519 605,561 628,601 622,638 617,668 614,706 616,738 598,783 608,818 572,842 525,862 487,869 436,855 399,852 359,851 346,814 354,780 358,729 359,692 350,659 365,628 370,588"
  karsu-city:
    name: Karsu City
    kind: province
    population: 4
    stronghold: true
    adjacent: [iron-gate, ilgen, kavak, chamlin]
    position: [794, 594]
    outline: "612,519 652,519 691,500 722,492 765,501 796,479 825,467 860,466 903,451 929,471 961,476 1004,514 988,549 984,590 984,632 988,678 977,716 963,755 955,811 965,853 924,868 888,871 837,866 783,874 741,864 708,854 658,845 608,818 598,783 616,738 614,706 617,668 622,638 628,601 605,561"
  iron-gate:
    name: Iron Gate
    kind: province
    population: 1
    adjacent: [eskar, ardesh, chamlin, isirga]
    position: [1104, 651]
    outline: "1004,514 1058,535 1085,560 1121,562 1165,582 1194,575 1226,588 1237,629 1218,678 1210,713 1213,744 1227,778 1219,815 1223,870 1193,866 1163,885 1116,904 1082,874 1040,871 1000,873 965,853 955,811 963,755 977,716 988,678 984,632 984,590 988,549"
  eskar:
    name: Eskar
    kind: province
    population: 2
    terrain: mountain
    adjacent: [ardesh, gokdar, isirga, uzun-pass, marches]
    position: [1360, 686]
    outline: "1226,588 1264,585 1306,573 1354,595 1401,592 1457,592 1504,612 1513,641 1504,679 1500,733 1488,771 1475,802 1461,832 1472,872 1423,882 1396,896 1373,917 1343,895 1297,883 1261,874 1223,870 1219,815 1227,778 1213,744 1210,713 1218,678 1237,629"
  darvand:
    name: Darvand
    kind: province
    population: 2
    adjacent: [ilgen, velisht]
    position: [303, 388]
    outline: "332,274 373,278 413,290 463,300 505,289 491,323 481,360 483,387 472,417 465,446 448,476 450,515 451,556 412,555 371,553 344,576 307,580 271,582 231,580 189,578 159,569 124,578 81,585 91,553 91,509 98,474 113,453 130,401 132,366 146,341 189,339 239,320 279,296"
  ilgen:
    name: Ilgen
    kind: province
    population: 2
    adjacent: [velisht, orzan]
    position: [638, 344]
    outline: "505,289 535,272 568,267 618,245 647,266 691,271 742,286 783,290 771,341 780,391 785,442 765,465 765,501 722,492 691,500 652,519 612,519 576,520 535,527 497,536 451,556 450,515 448,476 465,446 472,417 483,387 481,360 491,323"
  ardesh:
    name: Ardesh
    kind: province
    population: 2
    terrain: forest
    adjacent: [gokdar, high-temir, kuzgan]
    position: [1185, 423]
    outline: "1052,317 1097,302 1132,299 1157,289 1192,287 1227,289 1259,301 1296,315 1327,342 1317,396 1307,445 1308,484 1302,518 1306,573 1264,585 1226,588 1194,575 1165,582 1121,562 1085,560 1058,535 1004,514 1016,474 1018,423 1042,371"
  gokdar:
    name: Gokdar
    kind: province
    population: 1
    terrain: mountain
    adjacent: [kuzgan, tavan-plateau, marches]
    position: [1425, 463]
    outline: "1327,342 1360,332 1398,345 1426,346 1457,329 1483,347 1500,373 1515,405 1540,432 1533,477 1539,516 1520,569 1504,612 1457,592 1401,592 1354,595 1306,573 1302,518 1308,484 1307,445 1317,396"
  velisht:
    name: Velisht
    kind: province
    population: 1
    terrain: forest
    adjacent: [orzan]
    position: [486, 162]
    outline: "366,98 413,73 443,77 480,77 507,70 535,43 572,24 610,30 614,84 627,139 635,194 618,245 568,267 535,272 505,289 463,300 413,290 373,278 332,274 339,233 360,197 355,146"
  orzan:
    name: Orzan
    kind: province
    population: 1
    terrain: mountain
    adjacent: [high-temir]
    position: [756, 149]
    outline: "610,30 646,34 682,37 731,50 777,46 813,39 847,49 898,69 895,111 885,154 904,205 894,232 902,269 861,268 835,286 783,290 742,286 691,271 647,266 618,245 635,194 627,139 614,84"
  high-temir:
    name: High Temir
    kind: province
    population: 1
    terrain: mountain
    adjacent: [kuzgan]
    position: [1045, 171]
    outline: "898,69 929,63 963,63 992,75 1036,77 1061,74 1093,82 1131,77 1163,64 1172,110 1166,161 1181,191 1195,229 1186,253 1192,287 1157,289 1132,299 1097,302 1052,317 1005,316 966,295 925,291 902,269 894,232 904,205 885,154 895,111"
  kuzgan:
    name: Kuzgan
    kind: province
    population: 1
    terrain: mountain
    adjacent: [tavan-plateau]
    position: [1315, 205]
    outline: "1163,64 1192,67 1226,68 1260,64 1296,85 1329,91 1360,97 1397,109 1424,127 1432,166 1433,217 1430,247 1434,277 1457,329 1426,346 1398,345 1360,332 1327,342 1296,315 1259,301 1227,289 1192,287 1186,253 1195,229 1181,191 1166,161 1172,110"
  salt-flats:
    name: Salt Flats
    kind: province
    population: 0
    adjacent: [kavak]
    position: [373, 965]
    outline: "236,901 256,884 289,874 319,851 359,851 399,852 436,855 487,869 525,862 518,911 515,942 531,970 517,1009 524,1045 525,1074 510,1106 468,1094 426,1099 389,1073 348,1073 294,1069 265,1063 225,1065 246,1030 242,989 249,939"
  kavak:
    name: Kavak
    kind: province
    population: 2
    adjacent: [chamlin]
    position: [644, 963]
    outline: "525,862 572,842 608,818 658,845 708,854 741,864 783,874 793,908 785,950 781,983 789,1011 787,1064 795,1096 807,1133 766,1136 728,1133 690,1122 652,1129 618,1123 574,1123 546,1107 510,1106 525,1074 524,1045 517,1009 531,970 515,942 518,911"
  chamlin:
    name: Chamlin
    kind: province
    population: 1
    terrain: forest
    adjacent: [isirga]
    position: [985, 959]
    outline: "783,874 837,866 888,871 924,868 965,853 1000,873 1040,871 1082,874 1116,904 1126,933 1141,963 1131,1001 1142,1036 1160,1067 1151,1112 1167,1141 1161,1176 1115,1180 1062,1163 1020,1160 975,1164 935,1174 892,1160 845,1158 807,1133 795,1096 787,1064 789,1011 781,983 785,950 793,908"
  isirga:
    name: Isirga
    kind: province
    population: 1
    terrain: forest
    adjacent: [uzun-pass]
    position: [1258, 989]
    outline: "1116,904 1163,885 1193,866 1223,870 1261,874 1297,883 1343,895 1373,917 1371,952 1364,980 1385,1021 1387,1062 1379,1090 1389,1128 1395,1177 1342,1184 1287,1174 1254,1178 1222,1191 1194,1184 1161,1176 1167,1141 1151,1112 1160,1067 1142,1036 1131,1001 1141,963 1126,933"
  uzun-pass:
    name: Uzun Pass
    kind: province
    population: 1
    terrain: mountain
    adjacent: [marches]
    position: [1503, 1007]
    outline: "1373,917 1396,896 1423,882 1472,872 1498,874 1530,877 1560,870 1587,860 1613,867 1646,859 1688,871 1672,924 1658,971 1660,1000 1652,1034 1646,1072 1627,1098 1593,1111 1554,1112 1525,1129 1501,1140 1471,1140 1444,1160 1395,1177 1389,1128 1379,1090 1387,1062 1385,1021 1364,980 1371,952"
  tavan-plateau:
    name: Tavan Plateau
    kind: sanctuary
    adjacent: [marches]
    position: [1583, 287]
    outline: "1424,127 1459,145 1498,140 1526,153 1562,163 1593,173 1624,169 1656,174 1684,186 1705,221 1717,251 1705,290 1724,333 1712,365 1721,396 1733,451 1686,444 1663,426 1625,427 1580,439 1540,432 1515,405 1500,373 1483,347 1457,329 1434,277 1430,247 1433,217 1432,166"
  marches:
    name: The Marches
    kind: sanctuary
    position: [1607, 654]
    outline: "1540,432 1580,439 1625,427 1663,426 1686,444 1733,451 1735,498 1722,545 1726,576 1743,601 1741,632 1743,666 1727,706 1735,757 1703,803 1685,837 1688,871 1646,859 1613,867 1587,860 1560,870 1530,877 1498,874 1472,872 1461,832 1475,802 1488,771 1500,733 1504,679 1513,641 1504,612 1520,569 1539,516 1533,477"
  coast-highway:
    name: Coast Highway
    kind: loc
    economy: 2
    adjacent: [port-selim, ovash, karsu-highway]
    position: [356, 777]
    path: "89,831 183,837 239,825 288,797 333,780 374,774 415,779 476,801"
  karsu-highway:
    name: Karsu Highway
    kind: loc
    economy: 2
    adjacent: [ovash, karsu-city, gorge-road, timber-road]
    position: [607, 748]
    path: "476,801 539,764 589,751 647,749 703,762 785,804"
  gorge-road:
    name: Gorge Road
    kind: loc
    economy: 1
    adjacent: [karsu-city, iron-gate, mine-road, timber-road]
    position: [965, 777]
    path: "785,804 879,779 937,773 992,778 1040,793 1101,832"
  mine-road:
    name: Mine Road
    kind: loc
    economy: 1
    adjacent: [iron-gate, eskar]
    position: [1223, 802]
    path: "1101,832 1157,807 1201,801 1254,806 1307,818 1389,849"
  lake-road:
    name: Lake Road
    kind: loc
    economy: 1
    adjacent: [darvand, ilgen]
    position: [459, 476]
    path: "184,528 280,524 343,512 406,489 466,476 525,473 575,474 616,477 659,475 724,464"
  timber-road:
    name: Timber Road
    kind: loc
    economy: 1
    adjacent: [karsu-city, chamlin, isirga]
    position: [1135, 1102]
    path: "785,804 826,838 839,876 836,930 847,988 872,1049 928,1087 1015,1100 1093,1105 1163,1100 1223,1107 1298,1132"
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
