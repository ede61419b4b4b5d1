# yaml-language-server: $schema=.schemas/konrad/campaign.schema.json
# The map, the order of battle and the house rules. The sectors and units here are our own examples.
# `coin edit` writes a page on which to draw the map with a mouse. After typing here, run `coin check`.
# House rules go under a line "rules:", indented, such as "takes-sector: draw".
format: 3
system: konrad
seed: bridge
name: My campaign
# A turn is a day. After this one, the side whose sectors have more value wins.
last-turn: 6

# One line for each sector, starting with its id. Listing a link on either end is enough.
# Terrain is open, forest, mountain or town. A sector's value is 1 unless you give another.
sectors:
  A1: {name: Railhead, owner: german, depot: german, adjacent: [A2, B1]}
  A2: {name: Heath, owner: german, adjacent: [B1, B2]}
  B1: {name: Bridge, owner: soviet, terrain: town, value: 2, adjacent: [B2, C1]}
  B2: {name: Woods, owner: soviet, terrain: forest, adjacent: [C1]}
  C1: {name: City, owner: soviet, terrain: town, value: 2, depot: soviet}

# The DSUs (divisions), each with its RSUs (regiments) at full strength.
# Where they start, and who plays each, is in turn-01/state.yaml.
dsus:
  1PZ:
    name: 1st Panzer
    side: german
    corps: Panzer Corps
    rsus:
      PR1: {armour: 90}
      PG1: {infantry: 400}
      PG2: {infantry: 400}
  2ID:
    name: 2nd Infantry
    side: german
    rsus:
      GR3: {infantry: 500}
      GR4: {infantry: 500}
  5RD:
    name: 5th Rifle
    side: soviet
    rsus:
      51R: {infantry: 500}
      52R: {infantry: 500}
  7RD:
    name: 7th Rifle
    side: soviet
    rsus:
      71R: {infantry: 500}
      72R: {infantry: 500}
  6MC:
    name: 6th Mech Corps
    side: soviet
    # A Mech Corps may move from the first of these turns, and attack from the second.
    mech: {active: 2, release: 4}
    rsus:
      61TB: {armour: 100}
      62MB: {infantry: 450, armour: 30}

# Troops that a DSU can be given for a day. The level is corps, army or airstrike.
attachments:
  tigers: {name: Tigers, side: german, level: corps, corps: Panzer Corps}
  katyushas: {name: Katyushas, side: soviet, level: army}
