# yaml-language-server: $schema=.schemas/sangin/campaign.schema.json
# The character cards and the house rules. The figures here are our own examples. After typing here, run `coin check`.
# House rules go under a line "rules:", indented, such as "last-round: 8" or "table-dice: true".
format: 3
system: sangin
seed: live
name: My campaign

# A card for each figure, starting with its id. The id is what you type at the table, so keep it short.
# Experience is conscript, novice, average (unless you give another), veteran or elite.
# Armour is early-body-armour, body-armour or light-body-armour. The first weapon is the one that it usually fires:
# pistol, shotgun, smg, cqb-carbine, assault-rifle, lsw, dmr, marksman-rifle, lmg, mmg, hmg, hand-grenade,
# grenade-launcher, rpg-heat or rpg-airburst.
figures:
  A:
    side: blue
    name: Section leader
    experience: veteran
    initiative: 16
    armour: body-armour
    radio: true
    skills: {spot: 70, rifle: 60, cqb: 50, infantry-weapons: 50}
    weapons: [assault-rifle, {type: hand-grenade, count: 2}]
  B: {side: blue, initiative: 13, armour: body-armour, skills: {spot: 60, rifle: 55, cqb: 45}, weapons: lsw}
  Y: {side: red, initiative: 12, skills: {spot: 60, cqb: 40, infantry-weapons: 50}, weapons: lmg}
  Z: {side: red, initiative: 13, skills: {spot: 60, rifle: 50, cqb: 40}, weapons: assault-rifle}
changes:
  - from-turn: 2
    reason: We brought dice
    set:
      rules.table-dice: true

# The base game's modifiers for range and stance are not included. To use yours, take the "# " off and put them in.
# range-bands:
#   - {from: 0, spot: 10, shoot: 10}
#   - {from: 12}
# stances:
#   prone: {own: {shoot: 10}, against: {spot: -20, shoot: -15}}
