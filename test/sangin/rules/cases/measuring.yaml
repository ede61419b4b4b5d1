a move asks for nothing, and forgets the mover's lines and cover:
  rulebook: less bookkeeping, and no lattice of who has seen whom
  before: { figures: { A: { cover: 20 } } }
  blue: { activations: { A: [move to the well] } }
  after:
    {
      figures: { A: { cover: gone } },
      sight: gone,
      unmeasured: &moved { sight: [A], cover: [A], bystanders: true },
      last-moves: { A: "moves for 1 AP: the well" },
    }

a check asks for its line of sight:
  rulebook: a spot check needs a line of sight
  blue: { activations: { A: [move to the well, spot Z], B: [move to a secret place] } }
  waits: [the line of sight from A to Z (A-2)]
  never-says: secret

an action that fails anyway asks for nothing:
  rulebook: an activation has three action points
  blue: { activations: { A: [move to the well (3 AP), spot Z, shoot Z, cqb Z] } }
  after: { sight: gone, unmeasured: *moved, last-moves: { A: "moves for 3 AP: the well" } }

the range holds both ways, and cover is asked of a target that has moved:
  rulebook: a spot check needs a line of sight
  blue: { activations: { A: [move to the well, spot Z] } }
  red: { activations: { Z: [spot A, spot A] } }
  umpire:
    rolls: { spot-A-2: 61, spot-Z-1: 51, spot-Z-2: 51 }
    table: { A-2: { range: 7 }, Z-1: { cover: 30, concealment: 10 } }
  after:
    figures: { A: { cover: 30, concealment: 10 } }
    sight: { A: { Z: 7 } }
    unmeasured: { sight: [A], bystanders: true }
    last-moves: { A: "moves for 1 AP: the well" }

it is asked again when the other end moves:
  rulebook: a spot check needs a line of sight
  red: { activations: { Z: [move to the wall, spot A] } }
  waits: [the line of sight from Z to A]

out of sight is remembered from round to round:
  rulebook: a spot check needs a line of sight
  before: { unmeasured: *moved, unseen: { A: [Y] } }
  red: { activations: { Y: [spot A] } }
  after: {}
  says: A is out of sight

the meter falls only if no enemy has the figure in sight:
  rulebook: the meter is decreased when a figure activates out of the sight of any enemy
  before: &known { figures: { B: { spotted: confirmed } }, unmeasured: { sight: [B], bystanders: true } }
  umpire: { table: { B: { watcher: none } } }
  after: { figures: { B: { spotted: contact } }, unseen: { B: [Y, Z] } }

one watcher is enough, so the rest stay unasked:
  rulebook: the meter is decreased when a figure activates out of the sight of any enemy
  before: *known
  umpire: { table: { B: { watcher: Z } } }
  after: { seen: { B: [Z] } }

a watcher must be an enemy:
  rulebook: the meter is decreased when a figure activates out of the sight of any enemy
  before: *known
  umpire: { table: { B: { watcher: A } } }
  refused: A is not among those in question here. Choose from any, Y, Z or none

an answer cannot contradict an earlier one:
  rulebook: sight holds both ways
  before: *known
  blue: { activations: { B: [spot Z] } }
  umpire: { table: { B: { watcher: Z }, B-1: { range: unseen } } }
  refused: An earlier answer has B and Z in sight of each other

an answer for an action that there is not is refused:
  rulebook: sight holds both ways
  blue: { activations: { A: [spot Z] } }
  umpire: { table: { A-2: { range: 3 } } }
  refused: "table.A-2: The round never asks for this"

inches are asked only where they can change the check:
  rulings: [range-bands]
  campaign: { range-bands: [{ from: 0 }, { from: 12, shoot: -10 }] }
  blue: { activations: { A: [move to the well, spot Z, shoot Z] } }
  umpire: { table: { A-2: { range: seen } }, rolls: { spot-A-2: 10 } }
  waits: [the range from A to Z (A-3)]

Gone To Ground needs the inches, since it does not count at close range:
  rulings: [gone-to-ground-spot]
  before: { figures: { Z: { suppression: 50 } } }
  blue: { activations: { A: [move to the well, spot Z] } }
  waits: [the range from A to Z (A-2)]

a spot check needs concealment alone, and leaves the cover to be asked:
  rulebook: cover comes off shots, and concealment off spot checks too
  before: { unmeasured: { cover: [Z] } }
  blue: { activations: { A: [spot Z] } }
  umpire: { table: { A-1: { concealment: 10 } }, rolls: { spot-A-1: 51 } }
  after: { figures: { Z: { concealment: 10 } }, unmeasured: { cover: gone, solid-cover: [Z] } }

a later shot then asks for the cover:
  rulebook: cover comes off shots, and concealment off spot checks too
  rules: { spot-to-shoot: false }
  before: { figures: { Z: { concealment: 10 } }, unmeasured: { solid-cover: [Z] } }
  blue: { activations: { A: [shoot Z] } }
  waits: [the cover of Z (A-1)]

a campaign that rolls at the table is asked for each die:
  rulings: [table-dice]
  rules: { table-dice: true, spot-to-shoot: false }
  blue: { activations: { A: [shoot Z] } }
  umpire: { rolls: { shot-A-1: 50 } }
  waits: [the roll suppression-A-1-on-Z]

a side that sends other orders stops playing live:
  rulings: [stay-live]
  before: { live: [blue] }
  blue: { activations: { A: [hold] } }
  after: { live: gone }

after any move, a miss asks who is near its line:
  rulebook: figures within 1" of the line of a miss risk taking the shot
  rulings: [bystanders]
  rules: &harmless { spot-to-shoot: false, misses-suppress: false }
  blue: &walk { activations: { B: [move forward] } }
  red: &twice { activations: { Z: [shoot A, shoot A] } }
  umpire: { moves: &listed { B-1: { sees: { A: 4, Z: 6 } } }, rolls: { shot-Z-1: 99 } }
  waits: [the figures near the line from Z to A (Z-1)]

the answer serves until something moves again:
  rulings: [bystanders, stray-shots]
  rules: *harmless
  blue: *walk
  red: *twice
  umpire:
    table: { Z-1: { near: [Y, B] } }
    rolls:
      {
        shot-Z-1: 99,
        stray-Z-1-on-Y: 16,
        stray-Z-1-on-B: 16,
        shot-Z-2: 99,
        stray-Z-2-on-Y: 16,
        stray-Z-2-on-B: 15,
        suppression-Z-2-on-B: [1, 2],
      }
  after:
    figures:
      B: { down: true, suppression: 3, hits: [{ tokens: 2, suppression: 3 }] }
      Z: &fired { fired: [assault-rifle], spent: { assault-rifle: 2 } }
    sight: { A: { Z: { range: 10, near: [B, Y], checked: true } } }
    unmeasured: { sight: [B], cover: [B], bystanders: true }
    last-moves: { B: "moves for 1 AP: forward" }

a move in an earlier round counts too:
  rulings: [bystanders]
  rules: *harmless
  before: { unmeasured: { bystanders: true } }
  red: *twice
  umpire: { rolls: { shot-Z-1: 99 } }
  waits: [the figures near the line from Z to A]

a campaign may take the lines as the umpire listed them:
  rulings: [bystanders]
  rules: { <<: *harmless, bystanders: as-listed }
  blue: *walk
  red: *twice
  umpire: { moves: *listed, rolls: { shot-Z-1: 99, shot-Z-2: 99 } }
  after: { figures: { Z: *fired }, sight: { A: { B: 4 }, B: { Z: 6 } } }

an entry for a move replaces the mover's lines and cover, also towards the unmeasured:
  rulebook: sight, range and cover are read off the table
  before:
    {
      figures: { A: { cover: 40 } },
      sight: { B: { Z: { range: 14, near: [A] } } },
      unmeasured: { sight: [B], bystanders: true },
    }
  blue: &well { activations: { A: [move to the well] } }
  umpire: { moves: { A-1: { concealment: 10, sees: { Y: 7 } } } }
  after:
    {
      figures: { A: { cover: gone, concealment: 10 } },
      sight: { A: { Y: 7, Z: gone }, B: { Z: 14 } },
      unseen: { A: [B] },
      last-moves: { A: "moves for 1 AP: the well" },
    }

it may put the mover near another line:
  rulebook: figures within 1" of the line of a miss risk taking the shot
  blue: *well
  umpire: { moves: { A-1: { sight: { Z: { B: { range: 14, near: A } } } } } }
  after:
    {
      sight: { A: gone, B: { Z: { range: 14, near: [A], checked: true } } },
      unmeasured: { bystanders: true },
      last-moves: { A: "moves for 1 AP: the well" },
    }

the umpire may refuse a move:
  rulebook: sight, range and cover are read off the table
  blue: *well
  umpire: { moves: { A-1: { refused: too far } } }
  after: {}
  says: the umpire rules "too far"

but not refuse it and measure it:
  rulebook: sight, range and cover are read off the table
  blue: *well
  umpire: { moves: { A-1: { refused: too far, cover: 20 } } }
  refused: Keep one or the other

a casualty that is taken along shares the unmeasured place:
  rulebook: the Combat Ineffective move only with assistance
  before: { figures: { B: { wound: combat-ineffective, cover: 20 } }, sight: { A: { B: 1 } } }
  blue: { activations: { A: [move to the ditch carrying B] } }
  after:
    figures: { B: { cover: gone } }
    sight: { A: { B: touching, Z: gone } }
    unmeasured: { sight: [A, B], cover: [A, B], bystanders: true }
    last-moves: { A: "moves for 1 AP: the ditch", B: "is taken along: the ditch" }
