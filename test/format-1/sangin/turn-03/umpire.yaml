adjustments:
  - {when: before, reason: The sun has set., set: {light: dusk}}
moves:
  Z-1: {cover: 30, sees: {Y: 4}}
  C-1: {cover: 20, sees: {B: 5, truck: 1}}
  W-1: {concealment: 20, sees: {truck: 19}}
blasts:
  X-2: {A: 5, B: 1, C: 5, W: 10.5}
notes: LCpl D is shielded from the rocket by the truck's turret.
