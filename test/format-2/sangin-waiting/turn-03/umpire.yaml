adjustments:
  - {when: before, reason: The sun has set., set: {light: dusk}}
table:
  B:
    witnesses: [C]
  X-1:
    range: 24
    caught: [A, B, C, W]
  C-1:
    range: 1
  D-2:
    caught: none
    near: none
blasts:
  X-1:
    A: 5
    B: 3
    C: 5
    W: 9.5
actions:
  C-1: "move to the cover of the truck carrying A, done"
  D-1: spot W
  D-2: "shoot W, done"
