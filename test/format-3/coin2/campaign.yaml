# yaml-language-server: $schema=.schemas/coin2/campaign.schema.json
# The map, the MUs and the house rules. The spaces and MUs that a new campaign starts with are our own examples.
# `coin edit` writes a page that does this with a mouse. After typing here, run `coin check`.
# House rules go under a line "rules:", indented, such as "turns: 12". Without any, the rulebook holds.
format: 3
system: coin2
name: My campaign

# One line for each space, starting with its id. Its kind is province, loc (a road) or sanctuary.
# Listing a link on either end is enough. Terrain is normal, mountain or forest.
# CONVOY builds in the province with convoy-entry.
spaces:
  capital: {name: Capital, kind: province, population: 3, convoy-entry: true, adjacent: [valley]}
  valley: {name: Valley, kind: province, population: 2, adjacent: [hills]}
  hills: {name: Hills, kind: province, population: 1, terrain: mountain, adjacent: [border]}
  border: {name: Border, kind: sanctuary}
  highway: {name: Highway, kind: loc, economy: 1, adjacent: [capital, valley]}

# RED's MUs, each with its full SP. Where they start is in turn-01/state.yaml.
units:
  1A: {strength: 10}
  1B: {strength: 10}
changes:
  - from-turn: 2
    reason: Sweeps were too cheap
    set:
      rules.costs.sweep: 2
