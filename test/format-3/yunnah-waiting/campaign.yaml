# yaml-language-server: $schema=.schemas/yunnah/campaign.schema.json
# The models, the two forces and the house rulings. These are our own examples: replace them, then run `coin check`.
# House rulings go under a line "rules:", indented, such as "mine-buildings: 4". docs/yunnah-rulings.md lists them.
format: 3
system: yunnah
seed: waiting
name: My campaign

# One line for each model, starting with its id. Its type is mech, vehicle, vtol, aerospace or infantry.
# mp is its walk or cruise MP; a scout needs 6. Add "jump: yes" for jump jets, and "probe: yes" for a Beagle probe.
# A model with a cost is for sale. With "on-world: yes" it is built on Yunnah, and need not be imported.
equipment:
  locust: {name: Locust, type: mech, tons: 20, mp: 8}
  griffin: {name: Griffin, type: mech, tons: 55, mp: 5, jump: yes}
  po: {name: Po Heavy Tank, type: vehicle, tons: 60, mp: 4, cost: 1100000, on-world: yes}

# One line for each unit, starting with its id. All of them are in the game from the first week.
# A crew has gunnery 4 and piloting 5, unless you give others.
units:
  whisper: {name: Whisper, side: rebels, model: locust}
  hammer: {name: Hammer, side: rebels, model: griffin, gunnery: 3, piloting: 4}
  warden: {name: Warden, side: garrison, model: griffin}
  anvil: {name: Anvil, side: garrison, model: po}
