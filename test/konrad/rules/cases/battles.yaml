# Victory levels, results and retreats. A score is 100 for each hex held, plus the other points.

a Minor Victory, 600 points, takes the sector:
  rulings: [takes-sector]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: &hexes [a, b, c, d, e, f], set-up: true, held: 6, other-points: 0 }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, SA: { at: S2 } }

599 do not, and the attacker goes back:
  rulings: [takes-sector]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -1 }
  after: {}
  says: "599 points, a Draw"

the campaign can let a Draw take it:
  rulings: [takes-sector]
  rules: { takes-sector: draw }
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -200 }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, SA: { at: S2 } }

under 200 points is a Major Loss:
  rulings: [lowest-level]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -401 }
  after: {}
  says: "199 points, a Major Loss"

or what the campaign calls it:
  rulings: [lowest-level]
  rules: { lowest-level: Rout }
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -401 }
  after: {}
  says: "199 points, a Rout"

a third attacking RSU costs 250:
  rulebook: each RSU beyond the allowance adjusts the levels
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, GAj: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 249 }
  after: {}
  says: "needs 850 points"

one in reserve costs nothing:
  rulebook: each RSU beyond the allowance adjusts the levels
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, GAj: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1, reserve: GAj } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 0 }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, SA: { at: S2 } }

the umpire says what a tank RSU is:
  rulebook: each RSU beyond the allowance adjusts the levels
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 399, tank: { GAi: true } }
  after: {}
  says: "needs 1000 points"

two rifle regiments need no more than a tank and a rifle regiment:
  rulings: [stand-in]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, GAj: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 0 }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, SA: { at: S2 } }

unless none may stand in:
  rulings: [stand-in]
  rules: { stand-in: false }
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, GAj: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 249 }
  after: {}
  says: "needs 850 points"

attacking with less earns nothing:
  rulings: [short-credit]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -1 }
  after: {}

or 400 for the missing tanks:
  rulings: [short-credit]
  rules: { short-credit: true }
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -400 }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, SA: { at: S2 } }

a mixed defence's tanks are the free RSU:
  rulings: [free-defender]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, SAt: { armour: 100 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -151 }
  after: {}
  says: "needs 450 points"

or its infantry:
  rulings: [free-defender]
  rules: { free-defender: other }
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, SAt: { armour: 100 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -250 }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, SA: { at: S2 } }

a defender all in reserve calls up its first RSU:
  rulings: [call-up, battle-fp]
  rules: { battle-fp: gone }
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 }, SAj: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  soviet: { orders: { SA: { reserve: all } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -2600 }
  after:
    rsus: { GAi: { fp: 1 }, SAi: { fp: 1 } }

losses, disorder and fatigue fall on the committed RSUs:
  rulings: [battle-fp]
  rules: { battle-fp: 2 }
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, GAj: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1, reserve: GAj } } }
  umpire:
    battles:
      S1:
        {
          hexes: *hexes,
          set-up: true,
          held: 6,
          other-points: -2600,
          losses: { GAt: { armour: 100 }, SAi: { infantry: 120 } },
          disordered: SAi,
        }
  after:
    rsus: { GAt: gone, GAi: { fp: 2 }, SAi: { infantry: 380, fp: 2, disordered: true } }

an attacker can sweep the field and still lose:
  rulebook: a powerful attacker may sweep the defender away and still lose
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -2600, losses: { SAi: { infantry: 500 } } }
  after:
    dsus: { SA: gone }
    rsus: { SAi: gone }

a destroyed attacker takes nothing:
  rulings: [takes-sector]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400, losses: { GAi: { infantry: 500 } } }
  after:
    dsus: { GA: gone }
    rsus: { GAi: gone }

an RSU in reserve has no losses:
  rulebook: the umpire enters the result of each battle
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, GAj: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1, reserve: GAj } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400, losses: { GAj: { infantry: 1 } } }
  refused: "GAj is not in the battle"

no RSU loses more than it has:
  rulebook: the umpire enters the result of each battle
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400, losses: { GAt: { armour: 101 } } }
  refused: "only 100 SP of armour"

a sector with no battle has no result:
  rulebook: the umpire enters the result of each battle
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400 }
  refused: "No battle is fought in S1"

the defender goes where its orders prefer, if that is friendly:
  rulebook: a retreat goes to an adjacent friendly sector, on past full ones, or is eliminated
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  soviet: { orders: { SA: { retreat: [G1, T1] } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400 }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, SA: { at: T1 } }

with no depot to make for, it takes the first sector in campaign order:
  rulebook: a retreat goes to an adjacent friendly sector, on past full ones, or is eliminated
  before:
    owners: { S5: german }
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400 }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, SA: { at: T1 } }

a beaten attacker goes back where it came from:
  rulebook: a retreat goes to an adjacent friendly sector, on past full ones, or is eliminated
  before:
    dsus: { GA: { at: H1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -2600 }
  after: {}

or elsewhere, if the enemy has cut in behind it:
  rulebook: a retreat goes to an adjacent friendly sector, on past full ones, or is eliminated
  before:
    dsus: { GA: { at: H1 }, SA: { at: S1 }, SB: { at: T1 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 }, SBi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  soviet: { orders: { SB: { move: H1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -2600 }
  after:
    owners: { H1: soviet }
    dsus: { GA: { at: G1 }, SB: { at: H1 } }

a retreat turns aside from a full sector:
  rulebook: a retreat goes to an adjacent friendly sector, on past full ones, or is eliminated
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 }, SB: { at: S2 }, SC: { at: S2 } }
    rsus:
      {
        GAt: { armour: 100 },
        GAi: { infantry: 500 },
        SAi: { infantry: 500 },
        SBi: { infantry: 500 },
        SCi: { infantry: 500 },
      }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400 }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, SA: { at: T1 } }

or goes on through it, where a 7 keeps good order and an 8 does not:
  rulings: [morale]
  before:
    owners: { T1: german }
    dsus: { GA: { at: G1 }, SA: { at: S1 }, SB: { at: S2 }, SC: { at: S2 } }
    rsus:
      {
        GAt: { armour: 100 },
        GAi: { infantry: 500 },
        SAi: { infantry: 500 },
        SBi: { infantry: 500 },
        SCi: { infantry: 500 },
      }
  german: { orders: { GA: { move: S1 } } }
  soviet: { orders: { SC: { reserve: all } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400 }
    rolls: { morale-SBi-SA: 7, morale-SCi-SA: 8 }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, SA: { at: S3 } }
    rsus: { SCi: { disordered: true } }

a DSU with no friendly neighbour is eliminated:
  rulebook: a retreat goes to an adjacent friendly sector, on past full ones, or is eliminated
  before:
    owners: { T1: german, S2: german }
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400 }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, SA: gone }
    rsus: { SAi: gone }

so is one with only full sectors behind it:
  rulings: [morale]
  rules: { morale: 10 }
  before:
    owners: { T1: german, S3: german }
    dsus: { GA: { at: G1 }, SA: { at: S1 }, SB: { at: S2 }, SC: { at: S2 } }
    rsus:
      {
        GAt: { armour: 100 },
        GAi: { infantry: 500 },
        SAi: { infantry: 500 },
        SBi: { infantry: 500 },
        SCi: { infantry: 500 },
      }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400 }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, SA: gone }
    rsus: { SAi: gone }
  says: "all are full"

nobody retreats into a sector that falls at the same time:
  rulebook: a retreat goes to an adjacent friendly sector, on past full ones, or is eliminated
  before:
    dsus: { GA: { at: G1 }, GB: { at: H1 }, SA: { at: S1 }, SB: { at: T1 } }
    rsus: { GAi: { infantry: 500 }, GBi: { infantry: 500 }, SAi: { infantry: 500 }, SBi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 }, GB: { move: T1 } } }
  soviet: { orders: { SA: { retreat: T1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400 }
      T1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400 }
  after:
    owners: { S1: german, T1: german }
    dsus: { GA: { at: S1 }, GB: { at: T1 }, SA: { at: S2 }, SB: { at: S2 } }
