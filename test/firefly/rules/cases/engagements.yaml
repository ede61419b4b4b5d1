# Results, retreats and assets.

squads and cells in one area wait for the table:
  rulebook: engagements are played at the table
  before:
    coalition: { squads: { A: { at: hill }, B: { at: cave } } }
    insurgents: { cells: { G1: { at: wood, value: 1 }, G2: { at: cave, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { cave: { winner: draw } } }
  waits: [engagement in wood]

a result without its winner is still awaited:
  rulebook: engagements are played at the table
  before:
    coalition: { squads: { A: { at: wood } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  umpire: { engagements: { wood: { vp: { coalition: 3 } } } }
  waits: [engagement in wood]

beaten cells lose 1 each, and do not fall back through the winner:
  rulings: [defeat-loss, loser]
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 2 }, G2: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { wood: { winner: coalition } } }
  after:
    coalition: { squads: { A: { at: wood } } }
    insurgents: { cells: { G1: { at: cave, value: 1 }, G2: gone } }
  says: "G1 loses 1 of its value of 2"

nor does a beaten squad:
  rulings: [loser]
  before:
    coalition: { squads: { A: { at: wood } } }
    insurgents: { cells: { G1: { at: hill, value: 1 } } }
  insurgents: { move: { G1: wood } }
  umpire: { engagements: { wood: { winner: insurgents } } }
  after:
    coalition: { squads: { A: { at: cave } } }
    insurgents: { cells: { G1: { at: wood } } }

with no other way out, the beaten stay:
  rulings: [loser]
  before:
    coalition: { squads: { A: { at: wood } } }
    insurgents: { cells: { G1: { at: cave, value: 2 } } }
  coalition: { move: { A: cave } }
  umpire: { engagements: { cave: { winner: coalition } } }
  after:
    coalition: { squads: { A: { at: cave } } }
    insurgents: { cells: { G1: { value: 1 } } }
  says: "G1 has no open neighbour"

the umpire cannot send them through the winner either:
  rulings: [loser]
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 2 }, G2: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { wood: { winner: coalition, retreat: hill } } }
  refused: "Choose cave or village."

the campaign can set the loss:
  rulings: [defeat-loss]
  rules: { defeat-loss: 2 }
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 2 }, G2: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { wood: { winner: coalition } } }
  after:
    coalition: { squads: { A: { at: wood } } }
    insurgents: { cells: { G1: gone, G2: gone } }

so can the result:
  rulings: [defeat-loss]
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 2 }, G2: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { wood: { winner: insurgents, cell-losses: { G1: 1 } } } }
  after:
    insurgents: { cells: { G1: { value: 1 } } }

after a draw both sides stay:
  rulings: [loser]
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 2 }, G2: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { wood: { winner: draw } } }
  after:
    coalition: { squads: { A: { at: wood } } }

a beaten attacker goes back the way it came:
  rulings: [loser]
  before:
    coalition: { squads: { A: { at: cave } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { wood: { winner: insurgents } } }
  after: {}

or where the umpire says:
  rulings: [loser]
  before:
    coalition: { squads: { A: { at: cave } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { wood: { winner: insurgents, retreat: hill } } }
  after:
    coalition: { squads: { A: { at: hill } } }

or nowhere, if losers stay:
  rulings: [loser]
  rules: { loser: stays }
  before:
    coalition: { squads: { A: { at: cave } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { wood: { winner: insurgents } } }
  after:
    coalition: { squads: { A: { at: wood } } }

or elsewhere, if a cell has taken its way back:
  rulings: [loser]
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 1 }, G2: { at: pass, value: 1 } } }
  coalition: { move: { A: wood } }
  insurgents: { move: { G2: hill } }
  umpire: { engagements: { wood: { winner: insurgents } } }
  after:
    coalition: { squads: { A: { at: cave } } }
    insurgents: { cells: { G2: { at: hill } } }

a squad does not fall back to a route or to a cell:
  rulings: [loser]
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: hill, value: 1 }, G2: { at: wood, value: 1 }, G3: { at: town, value: 1 } } }
  umpire: { engagements: { hill: { winner: insurgents } }, rolls: { supply-town: 1 } }
  after: {}
  says: "A has no open neighbour"

the umpire cannot enter casualties of a squad that is elsewhere:
  rulebook: engagements are played at the table
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 2 }, G2: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { wood: { winner: draw, casualties: { B: { kia: 1 } } } } }
  refused: "B does not fight in wood. Choose from A."

the umpire cannot enter a loss of a cell that is elsewhere:
  rulebook: engagements are played at the table
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 2 }, G2: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { wood: { winner: draw, cell-losses: { G3: 1 } } } }
  refused: "G3 does not fight in wood"

the umpire cannot enter a loss beyond a cell's value:
  rulebook: engagements are played at the table
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 2 }, G2: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { wood: { winner: draw, cell-losses: { G1: 3 } } } }
  refused: "Give a loss from 0 to 2."

the umpire cannot enter a retreat from a draw:
  rulebook: engagements are played at the table
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 2 }, G2: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { wood: { winner: draw, retreat: cave } } }
  refused: "Nobody falls back from a draw"

the umpire cannot enter a retreat of cells that are all gone:
  rulebook: engagements are played at the table
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 2 }, G2: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { wood: { winner: coalition, cell-losses: { G1: 2 }, retreat: cave } } }
  refused: "No cell is left to fall back"

the umpire cannot enter an asset that cannot be paid for:
  rulebook: engagements are played at the table
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 2 }, G2: { at: wood, value: 1 } } }
  coalition: { move: { A: wood } }
  umpire: { engagements: { wood: { winner: draw, assets: uav } } }
  refused: "UAV costs 5 COIN and the coalition has 0 left."

nor anything for an area with no engagement:
  rulebook: engagements are played at the table
  before:
    coalition: { squads: { A: { at: hill } } }
    insurgents: { cells: { G1: { at: wood, value: 2 }, G2: { at: wood, value: 1 } } }
  umpire: { engagements: { wood: { vp: { coalition: 3 } } } }
  refused: "There is no engagement to fight in wood."

assets are bought as written while the COIN lasts:
  rulebook: the coalition pays for assets in COIN
  before:
    coalition: { coin: 8, squads: { A: { at: wood } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  coalition: { assets: { wood: [uav, uav, medic] } }
  umpire: { engagements: { wood: { winner: draw } } }
  after:
    coalition: { coin: 1 }
  says: "that takes 5 COIN, with 3 left"

one bought at the table is paid for:
  rulebook: the coalition pays for assets in COIN
  before:
    coalition: { coin: 5, squads: { A: { at: wood } } }
    insurgents: { cells: { G1: { at: wood, value: 1 } } }
  umpire: { engagements: { wood: { winner: draw, assets: UAV } } }
  after:
    coalition: { coin: 0 }

assets that are not needed cost nothing:
  rulings: [unused-assets]
  before:
    coalition: { coin: 8 }
  coalition: { assets: { mill: uav } }
  after: {}

unless the campaign says so:
  rulings: [unused-assets]
  rules: { unused-assets: paid }
  before:
    coalition: { coin: 8 }
  coalition: { assets: { mill: uav } }
  after:
    coalition: { coin: 3 }
