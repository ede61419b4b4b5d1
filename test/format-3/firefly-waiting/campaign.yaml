# yaml-language-server: $schema=.schemas/firefly/campaign.schema.json
# The map, the squads, the assets and the house rules. The areas, squads and prices here are our own examples.
# `coin edit` writes a page on which to draw the map with a mouse. After typing here, run `coin check`.
# House rules go under a line "rules:", indented, such as "last-turn: 8".
format: 3
system: firefly
seed: village
name: My campaign

# One line for each area, starting with its id. Its kind is country (unless you give another), settlement or
# infiltration-route. The map needs a base and a settlement. Listing a road or a trail on either end is enough.
areas:
  camp: {name: Camp, base: true, roads: [village], trails: [hills]}
  village: {name: Village, kind: settlement, roads: [town], trails: [hills]}
  town: {name: Town, kind: settlement, trails: [pass]}
  hills: {name: Hills, terrain: mountain, trails: [pass]}
  pass: {name: Pass, kind: infiltration-route, terrain: mountain}

# The coalition's squads, with their dice. The insurgents' cells are in turn-01/state.yaml.
squads:
  1A: {name: First Squad, quality: d8, morale: d10}
  1B: {name: Second Squad, quality: d8, morale: d10}
  SF: {name: Recon Team, quality: d10, morale: d12, special-forces: true}

# What the coalition can buy for one engagement, with its cost in COIN.
assets:
  medic: {name: Medic, cost: 2}
  mortars: {name: Mortars, cost: 4}
