# The valley, the forces and the prices are our own invention. The rules are in coin's docs/firefly.md.
format: 3
system: firefly
name: Sarband Valley
seed: sarband

areas:
  camp:
    name: Camp Lantern
    base: true
    roads: [tangi]
    trails: [orchards]
    outline: "25,540 167,529 310,555 282,682 290,810 150,777 10,780 -1,660"
  tangi:
    name: Tangi
    kind: settlement
    roads: [crossroads]
    trails: [wash]
    outline: "310,555 462,524 615,530 589,660 600,790 445,782 290,810 282,682"
  orchards:
    name: Orchards
    terrain: forest
    trails: [crossroads, pass]
    outline: "0,290 142,259 285,265 279,410 310,555 167,529 25,540 -6,415"
  crossroads:
    name: Crossroads
    roads: [sarband]
    trails: [ridge]
    outline: "285,265 437,257 590,285 584,407 615,530 462,524 310,555 279,410"
  wash:
    name: Dry Wash
    trails: [sarband, fields]
    outline: "615,530 752,527 890,560 882,687 910,815 755,784 600,790 589,660"
  sarband:
    name: Sarband
    kind: settlement
    roads: [dam, kalay]
    outline: "590,285 752,252 915,255 884,407 890,560 752,527 615,530 584,407"
  ridge:
    name: Shin Ridge
    terrain: mountain
    trails: [pass, kalay]
    outline: "300,20 455,12 610,40 582,162 590,285 437,257 285,265 274,142"
  kalay:
    name: Kalay
    kind: settlement
    trails: [gap]
    outline: "610,40 755,9 900,15 889,135 915,255 752,252 590,285 582,162"
  fields:
    name: Poppy Fields
    trails: [dam]
    outline: "890,560 1037,529 1185,535 1159,655 1170,775 1040,777 910,815 882,687"
  dam:
    name: Dam Village
    kind: settlement
    trails: [gap]
    outline: "915,255 1057,249 1200,280 1174,407 1185,535 1037,529 890,560 884,407"
  pass:
    name: Goat Pass
    kind: infiltration-route
    terrain: mountain
    outline: "20,60 160,22 300,20 274,142 285,265 142,259 0,290 -8,175"
  gap:
    name: Salt Gap
    kind: infiltration-route
    terrain: mountain
    outline: "900,15 1040,14 1180,50 1172,165 1200,280 1057,249 915,255 889,135"

squads:
  1A: { name: First Squad, quality: d8, morale: d10 }
  1B: { name: Second Squad, quality: d8, morale: d10 }
  1C: { name: Third Squad, quality: d8, morale: d10, experience: first tour }
  MG: { name: Gun Team, quality: d8, morale: d10 }
  N1: { name: National Army 1, quality: d6, morale: d6 }
  N2: { name: National Army 2, quality: d6, morale: d8 }
  SF: { name: Team Moth, quality: d10, morale: d12, special-forces: true }

assets:
  medic: { name: Medic, cost: 2 }
  mortars: { name: Mortars, cost: 4 }
  uav: { name: UAV, cost: 5 }
  gunship: { name: Gunship, cost: 9 }

rules:
  supply-version: 2
