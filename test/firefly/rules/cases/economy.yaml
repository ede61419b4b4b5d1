# Growth, income, control and victory.

a new cell takes the lowest free number, and can grow and move at once:
  rulings: [cell-cost, growth-cost]
  before:
    insurgents: { growth: 4, cells: { G1: { at: hill, value: 1 }, G3: { at: hill, value: 1 } } }
  insurgents: { move: { G2: farm }, grow: { G2: 1 }, found: pass }
  after:
    insurgents: { growth: 1, cells: { G2: { at: farm, value: 2 } } }

the campaign sets the value of a new cell:
  rulings: [new-cell-value]
  rules: { new-cell-value: 2 }
  before:
    insurgents: { growth: 2 }
  insurgents: { found: pass }
  after:
    insurgents: { growth: 0, cells: { G1: { at: pass, value: 2 } } }

cells are founded only on routes:
  rulings: [new-cells]
  before:
    coalition: { squads: { A: { at: cave } } }
    insurgents: { growth: 2, cells: { G1: { at: hill, value: 1 } } }
  insurgents: { found: hill }
  after: {}

or also where a cell is:
  rulings: [new-cells]
  rules: { new-cells: with-cells }
  before:
    coalition: { squads: { A: { at: cave } } }
    insurgents: { growth: 2, cells: { G1: { at: hill, value: 1 } } }
  insurgents: { found: [farm, hill] }
  after:
    insurgents: { growth: 0, cells: { G2: { at: hill, value: 1 } } }

or anywhere without a squad:
  rulings: [new-cells]
  rules: { new-cells: anywhere }
  before:
    coalition: { squads: { A: { at: cave } } }
    insurgents: { growth: 2, cells: { G1: { at: hill, value: 1 } } }
  insurgents: { found: [cave, farm] }
  after:
    insurgents: { growth: 0, cells: { G2: { at: farm, value: 1 } } }

no cell is founded beyond the limit:
  rulings: [most-cells]
  rules: { most-cells: 1 }
  before:
    coalition: { squads: { A: { at: cave } } }
    insurgents: { growth: 2, cells: { G1: { at: hill, value: 1 } } }
  insurgents: { found: pass }
  after: {}

nor without the points:
  rulings: [cell-cost]
  rules: { cell-cost: 3 }
  before:
    coalition: { squads: { A: { at: cave } } }
    insurgents: { growth: 2, cells: { G1: { at: hill, value: 1 } } }
  insurgents: { found: pass }
  after: {}

a cell grows no further than 3:
  rulings: [most-cell-value]
  before:
    insurgents: { growth: 5, cells: { G1: { at: hill, value: 1 } } }
  insurgents: { grow: { G1: 3 } }
  after:
    insurgents: { growth: 3, cells: { G1: { value: 3 } } }
  says: "no cell grows beyond 3"

and only as far as the points go:
  rulings: [growth-cost]
  rules: { growth-cost: 3 }
  before:
    insurgents: { growth: 5, cells: { G1: { at: hill, value: 1 } } }
  insurgents: { grow: { G1: 2 } }
  after:
    insurgents: { growth: 2, cells: { G1: { value: 2 } } }

a cell that is not there cannot grow:
  rulings: [growth-cost]
  before:
    insurgents: { growth: 1 }
  insurgents: { grow: { G1: 1 } }
  after: {}
  says: "it is not on the map"

income is 3 + 1 for a settlement + 6 VP / 2, and 1 for a route + 14 VP / 5:
  rulings: [coin-income, coin-per-settlement, vp-per-coin, growth-per-route, vp-per-growth]
  rules: { coin-income: gone, coin-per-settlement: gone, growth-per-route: gone }
  before:
    coalition: { squads: { A: { at: farm }, B: { at: wood } } }
    insurgents: { cells: { G1: { at: farm, value: 1 }, G2: { at: wood, value: 1 } } }
    areas: { town: { controlled: true } }
  umpire:
    engagements:
      farm: { winner: draw, vp: { coalition: 3, insurgents: 7 } }
      wood: { winner: draw, vp: { coalition: 3, insurgents: 7 } }
  after:
    coalition: { coin: 7 }
    insurgents: { growth: 3 }

the campaign sets every rate:
  rulings: [coin-income, coin-per-settlement, vp-per-coin, growth-per-route, vp-per-growth]
  rules: { coin-income: 10, coin-per-settlement: 5, vp-per-coin: 4, growth-per-route: 3, vp-per-growth: 2 }
  before:
    coalition: { squads: { A: { at: farm }, B: { at: wood } } }
    insurgents: { cells: { G1: { at: farm, value: 1 }, G2: { at: wood, value: 1 } } }
    areas: { town: { controlled: true } }
  umpire:
    engagements:
      farm: { winner: draw, vp: { coalition: 3, insurgents: 7 } }
      wood: { winner: draw, vp: { coalition: 3, insurgents: 7 } }
  after:
    coalition: { coin: 16 }
    insurgents: { growth: 10 }

at a rate of 0, VP earn nothing:
  rulings: [vp-per-coin, vp-per-growth]
  rules: { vp-per-coin: 0, vp-per-growth: 0 }
  before:
    coalition: { squads: { A: { at: farm }, B: { at: wood } } }
    insurgents: { cells: { G1: { at: farm, value: 1 }, G2: { at: wood, value: 1 } } }
    areas: { town: { controlled: true } }
  umpire:
    engagements:
      farm: { winner: draw, vp: { coalition: 3, insurgents: 7 } }
      wood: { winner: draw, vp: { coalition: 3, insurgents: 7 } }
  after: {}

one turn in a settlement gives neither control nor income:
  rulings: [control-turns]
  rules: { coin-per-settlement: 1 }
  before:
    coalition: { squads: { A: { at: hill } } }
  coalition: { move: { A: town } }
  after:
    coalition: { squads: { A: { at: town } } }
    areas: { town: { challenged: 1 } }
  says: "for 1 of the 2 turns needed"

the second turn gives both:
  rulings: [control-turns]
  rules: { coin-per-settlement: 1 }
  before:
    coalition: { squads: { A: { at: town } } }
    areas: { town: { challenged: 1 } }
  after:
    coalition: { coin: 1 }
    areas: { town: { controlled: true, challenged: 0 } }

a squad that leaves must start again:
  rulings: [control-turns]
  before:
    coalition: { squads: { A: { at: town } } }
    areas: { town: { challenged: 1 } }
  coalition: { move: { A: hill } }
  after:
    coalition: { squads: { A: { at: hill } } }
    areas: { town: gone }

so must one that a cell joins:
  rulings: [control-turns]
  before:
    coalition: { squads: { A: { at: village } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
    areas: { village: { challenged: 1 } }
  insurgents: { move: { G1: village } }
  umpire: { engagements: { village: { winner: draw } } }
  after:
    insurgents: { cells: { G1: { at: village } } }
    areas: { village: gone }

driving through a settlement does not count:
  rulings: [control-turns]
  before:
    coalition: { squads: { A: { at: ford } } }
  coalition: { move: { A: mill } }
  after:
    coalition: { squads: { A: { at: mill } } }
    areas: { mill: { challenged: 1 } }

a cell's brief capture has no effect:
  rulings: [control-turns]
  before:
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
    areas: { village: { controlled: true } }
  insurgents: { move: { G1: village } }
  after:
    insurgents: { cells: { G1: { at: village } } }
    areas: { village: { controlled: true, challenged: 1 } }

and is forgotten when it leaves:
  rulings: [control-turns]
  before:
    insurgents: { cells: { G1: { at: village, value: 1 } } }
    areas: { village: { controlled: true, challenged: 1 } }
  insurgents: { move: { G1: wood } }
  after:
    insurgents: { cells: { G1: { at: wood } } }
    areas: { village: { controlled: true, challenged: 0 } }

a cell that stays ends control:
  rulings: [control, control-turns]
  before:
    insurgents: { cells: { G1: { at: village, value: 1 } } }
    areas: { village: { controlled: true, challenged: 1 } }
  after:
    areas: { village: gone }

a campaign can make a capture count at once:
  rulings: [control-turns]
  rules: { control-turns: 1 }
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
    areas: { village: { controlled: true } }
  coalition: { move: { A: town } }
  insurgents: { move: { G1: village } }
  after:
    coalition: { squads: { A: { at: town } } }
    insurgents: { cells: { G1: { at: village } } }
    areas: { town: { controlled: true }, village: gone }

control outlasts the squad:
  rulings: [control]
  before:
    coalition: { squads: { A: { at: town } } }
    areas: { town: { controlled: true } }
  coalition: { move: { A: hill } }
  after:
    coalition: { squads: { A: { at: hill } } }

unless a settlement must be garrisoned:
  rulings: [control]
  rules: { control: garrisoned }
  before:
    coalition: { squads: { A: { at: hill } } }
    areas: { town: { controlled: true, challenged: 1 } }
  after:
    areas: { town: gone }

the last settlement wins, even in the last turn:
  rulebook: the coalition aims to control every settlement
  before:
    turn: 12
    coalition: { squads: { A: { at: mill } } }
    areas: { town: { controlled: true }, village: { controlled: true }, mill: { challenged: 1 } }
  after:
    result: { winner: coalition, reason: control }
    areas: { mill: { controlled: true, challenged: 0 } }

turn 11 ends nothing:
  rulings: [last-turn]
  before:
    turn: 11
  after: {}

turn 12 does:
  rulings: [last-turn]
  before:
    turn: 12
  after:
    result: { winner: insurgents, reason: time }

unless there is no last turn:
  rulings: [last-turn]
  rules: { last-turn: 0 }
  before:
    turn: 12
  after: {}

a surrender ends the campaign before anything moves:
  rulebook: none; surrender is ours
  before:
    coalition: { squads: { A: { at: base } } }
  coalition: { surrender: true, move: { A: ford } }
  after:
    result: { winner: insurgents, reason: surrender }

the insurgents can surrender too:
  rulebook: none; surrender is ours
  insurgents: { surrender: true }
  after:
    result: { winner: coalition, reason: surrender }

two surrenders are a draw:
  rulebook: none; surrender is ours
  coalition: { surrender: true }
  insurgents: { surrender: true }
  after:
    result: { winner: draw, reason: surrender }
