# An Albion patrol comes under fire as the light fails. The forces, the table and every number here are our own.
format: 3
system: sangin
name: Sangin village patrol
seed: village

figures:
  A:
    side: blue
    name: Sgt A
    class: section commander
    experience: veteran
    initiative: 17
    armour: body-armour
    skills: {spot: 75, rifle: 65, cqb: 55, infantry-weapons: 55}
    weapons:
      - {type: assault-rifle, attachments: magnified-optic}
      - grenade-launcher
    radio: true
    night-gear: [nvg-gen-3, ir-laser]
  B:
    side: blue
    name: Pte B
    class: support gunner
    initiative: 14
    armour: body-armour
    skills: {spot: 65, rifle: 55, cqb: 45}
    weapons: lsw
    radio: true
  C:
    side: blue
    name: Pte C
    class: driver
    initiative: 11
    armour: light-body-armour
    skills: {spot: 60, rifle: 50, cqb: 45, infantry-weapons: 45}
    weapons:
      - {type: cqb-carbine, attachments: close-combat-optic}
      - {type: hand-grenade, count: 2}
    radio: true
  D:
    side: blue
    name: LCpl D
    class: top cover
    initiative: 10
    armour: body-armour
    skills: {spot: 65, cqb: 45, infantry-weapons: 55}
    weapons: pistol
    radio: true
  W:
    side: red
    name: Insurgent W
    class: lookout
    experience: conscript
    initiative: 9
    skills: {spot: 60, rifle: 40, cqb: 40}
    weapons: smg
    radio: true
  X:
    side: red
    name: Insurgent X
    class: rocketeer
    experience: novice
    initiative: 11
    skills: {spot: 60, rifle: 40, cqb: 35, infantry-weapons: 50}
    weapons:
      - assault-rifle
      - {type: rpg-airburst, count: 2}
  Y:
    side: red
    name: Insurgent Y
    class: machine gunner
    initiative: 13
    armour: early-body-armour
    skills: {spot: 65, cqb: 40, infantry-weapons: 55}
    weapons: mmg
  Z:
    side: red
    name: Insurgent Z
    class: rifleman
    experience: veteran
    initiative: 14
    skills: {spot: 70, rifle: 60, cqb: 50}
    weapons: assault-rifle

vehicles:
  truck:
    side: blue
    name: Patrol truck
    seats: {driver: 1, gunner: 1, passenger: 2}
    weapon: lmg
    top-speed: 4
    acceleration: 2
    braking: 2
    from-moving: {spot: -5, shoot: -10}
    at-moving: {spot: 5, shoot: -5}
    cover: 20

night:
  conditions:
    dusk: {spot: -10, shoot: -5}
    full-moon: {spot: -20, shoot: -15}
    clouds: {spot: -35, shoot: -25}
    moonless: {spot: -50, shoot: -40}
  gear:
    nvg-gen-3: {kind: nvg, spot: 35, shoot: 15}
    ir-laser: {kind: ir-laser, spot: 0, shoot: 20}
    torch: {kind: torch, spot: 40, shoot: 30, range: 12, gives-away: 50}

range-bands:
  - {from: 0, spot: 10, shoot: 10}
  - {from: 12}
  - {from: 36, spot: -10, shoot: -15}

stances:
  kneeling: {own: {shoot: 5}, against: {spot: -5, shoot: -5}}
  prone: {own: {spot: -10, shoot: 10}, against: {spot: -20, shoot: -15}}

rules:
  last-round: 8
