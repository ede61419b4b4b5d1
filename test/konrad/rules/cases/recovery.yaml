# Replacements, rest and supply.

400 of 500 in reserve gains 10, and armour nothing:
  rulings: [infantry-percent]
  before:
    dsus: { SA: { at: S1 } }
    rsus: { SAt: { armour: 50 }, SAi: { infantry: 400 } }
  soviet: { orders: { SA: { reserve: all } } }
  after:
    rsus: { SAi: { infantry: 410 } }

the campaign sets the percentage:
  rulings: [infantry-percent]
  rules: { infantry-percent: 25 }
  before:
    dsus: { SA: { at: S1 } }
    rsus: { SAi: { infantry: 400 } }
  soviet: { orders: { SA: { reserve: all } } }
  after:
    rsus: { SAi: { infantry: 425 } }

5.6 and 5.4 round to the nearest:
  rulings: [rounding]
  before:
    dsus: { SA: { at: S1 } }
    rsus: { SAi: { infantry: 444 }, SAj: { infantry: 446 } }
  soviet: { orders: { SA: { reserve: all } } }
  after:
    rsus: { SAi: { infantry: 450 }, SAj: { infantry: 451 } }

or down:
  rulings: [rounding]
  rules: { rounding: down }
  before:
    dsus: { SA: { at: S1 } }
    rsus: { SAi: { infantry: 444 }, SAj: { infantry: 446 } }
  soviet: { orders: { SA: { reserve: all } } }
  after:
    rsus: { SAi: { infantry: 449 }, SAj: { infantry: 451 } }

or up:
  rulings: [rounding]
  rules: { rounding: up }
  before:
    dsus: { SA: { at: S1 } }
    rsus: { SAi: { infantry: 444 }, SAj: { infantry: 446 } }
  soviet: { orders: { SA: { reserve: all } } }
  after:
    rsus: { SAi: { infantry: 450 }, SAj: { infantry: 452 } }

none out of reserve:
  rulebook: replacements need good order and reserve, and neither isolation nor a retreat
  before:
    dsus: { SA: { at: S1 } }
    rsus: { SAi: { infantry: 400 } }
  after: {}

none when isolated:
  rulebook: replacements need good order and reserve, and neither isolation nor a retreat
  before:
    owners: { T1: german, S2: german }
    dsus: { SA: { at: S1 } }
    rsus: { SAi: { infantry: 400 } }
  soviet: { orders: { SA: { reserve: all } } }
  after: {}
  says: "its DSU is isolated"

none after a retreat:
  rulebook: replacements need good order and reserve, and neither isolation nor a retreat
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAt: { armour: 100 }, SAi: { infantry: 400 } }
  german: { orders: { GA: { move: S1 } } }
  soviet: { orders: { SA: { reserve: SAi } } }
  umpire:
    battles:
      S1: { hexes: &hexes [a, b, c, d, e, f], set-up: true, held: 6, other-points: 1400 }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, SA: { at: S2 } }

some if its DSU held:
  rulebook: replacements need good order and reserve, and neither isolation nor a retreat
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAt: { armour: 100 }, SAi: { infantry: 400 } }
  german: { orders: { GA: { move: S1 } } }
  soviet: { orders: { SA: { reserve: SAi } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -2600 }
  after:
    rsus: { SAi: { infantry: 410 } }

none if it was called up:
  rulings: [call-up]
  rules: { call-up: 2 }
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAt: { armour: 100 }, SAi: { infantry: 400 } }
  german: { orders: { GA: { move: S1 } } }
  soviet: { orders: { SA: { reserve: SAi } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -2600 }
  after: {}

none after a repulse:
  rulings: [repulse-is-retreat]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAt: { armour: 100 }, SAi: { infantry: 400 } }
  soviet: { orders: { SA: { move: G1, reserve: SAi } } }
  umpire:
    battles:
      G1: { hexes: *hexes, set-up: true, held: 6, other-points: -2600 }
  after: {}

unless that is no retreat:
  rulings: [repulse-is-retreat]
  rules: { repulse-is-retreat: false }
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAt: { armour: 100 }, SAi: { infantry: 400 } }
  soviet: { orders: { SA: { move: G1, reserve: SAi } } }
  umpire:
    battles:
      G1: { hexes: *hexes, set-up: true, held: 6, other-points: -2600 }
  after:
    rsus: { SAi: { infantry: 410 } }

a disordered RSU gets none, but rests and rallies:
  rulings: [rally, rest-fp]
  before:
    dsus: { SA: { at: S1 } }
    rsus: { SAi: { infantry: 400, fp: 3, disordered: true } }
  soviet: { orders: { SA: { reserve: all } } }
  after:
    rsus: { SAi: { fp: 2, disordered: false } }

the campaign can change both:
  rulings: [rally, rest-fp]
  rules: { rally: false, rest-fp: 5 }
  before:
    dsus: { SA: { at: S1 } }
    rsus: { SAi: { infantry: 400, fp: 3, disordered: true } }
  soviet: { orders: { SA: { reserve: all } } }
  after:
    rsus: { SAi: { fp: 0 } }

armour regains 20% of what it lacks after taking a sector:
  rulings: [armour-percent]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAt: { armour: 50 }, SAi: { infantry: 500 } }
  soviet: { orders: { SA: { move: G1 } } }
  umpire:
    battles:
      G1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400, losses: { SAt: { armour: 10 } } }
  after:
    owners: { G1: soviet }
    dsus: { SA: { at: G1 }, GA: { at: G2 } }
    rsus: { SAt: { armour: 52 } }

or as much as the campaign says:
  rulings: [armour-percent]
  rules: { armour-percent: 50 }
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAt: { armour: 50 }, SAi: { infantry: 500 } }
  soviet: { orders: { SA: { move: G1 } } }
  umpire:
    battles:
      G1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400 }
  after:
    owners: { G1: soviet }
    dsus: { SA: { at: G1 }, GA: { at: G2 } }
    rsus: { SAt: { armour: 75 } }

none after a lost battle:
  rulings: [armour-percent]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAt: { armour: 50 }, SAi: { infantry: 500 } }
  soviet: { orders: { SA: { move: G1 } } }
  umpire:
    battles:
      G1: { hexes: *hexes, set-up: true, held: 6, other-points: -2600 }
  after: {}

none without a battle:
  rulings: [armour-percent]
  before:
    dsus: { SA: { at: S1 } }
    rsus: { SAt: { armour: 50 } }
  soviet: { orders: { SA: { move: G1 } } }
  after:
    owners: { G1: soviet }
    dsus: { SA: { at: G1 } }

none if no armour fought:
  rulings: [armour-percent]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAt: { armour: 50 }, SAi: { infantry: 500 } }
  soviet: { orders: { SA: { move: G1, reserve: SAt } } }
  umpire:
    battles:
      G1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400 }
  after:
    owners: { G1: soviet }
    dsus: { SA: { at: G1 }, GA: { at: G2 } }

none when disordered:
  rulings: [armour-percent]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAt: { armour: 50 }, SAi: { infantry: 500 } }
  soviet: { orders: { SA: { move: G1 } } }
  umpire:
    battles:
      G1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400, disordered: SAt }
  after:
    owners: { G1: soviet }
    dsus: { SA: { at: G1 }, GA: { at: G2 } }
    rsus: { SAt: { disordered: true } }

none when the umpire denies them:
  rulings: [armour-percent]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAt: { armour: 50 }, SAi: { infantry: 500 } }
  soviet: { orders: { SA: { move: G1 } } }
  umpire:
    battles:
      G1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400, armour-recovery: false }
  after:
    owners: { G1: soviet }
    dsus: { SA: { at: G1 }, GA: { at: G2 } }

some in reserve, when another DSU's armour fought:
  rulings: [armour-percent]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 }, SB: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAt: { armour: 50 }, SAi: { infantry: 500 }, SBt: { armour: 100 } }
  soviet: { orders: { SA: { move: G1, reserve: SAt }, SB: { move: G1 } } }
  umpire:
    battles:
      G1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400 }
  after:
    owners: { G1: soviet }
    dsus: { SA: { at: G1 }, GA: { at: G2 }, SB: { at: G1 } }
    rsus: { SAt: { armour: 60 } }

distance from a depot does not count on 3 January:
  rulebook: the depot rules start on 4 January
  before:
    turn: 3
    dsus: { SA: { at: S1 } }
    rsus: { SAi: { infantry: 400 } }
  soviet: { orders: { SA: { reserve: all } } }
  after:
    rsus: { SAi: { infantry: 410 } }

on the 4th, 2, 3 and 4 sectors give 100%, 90% and 80%:
  rulings: [supply, supply-scales]
  before:
    turn: 4
    dsus: { SA: { at: S1 }, SB: { at: S2 }, SC: { at: S3 } }
    rsus: { SAi: { infantry: 400 }, SBi: { infantry: 400 }, SCi: { infantry: 400 } }
  soviet: { orders: { SA: { reserve: all }, SB: { reserve: all }, SC: { reserve: all } } }
  after:
    rsus: { SAi: { infantry: 408 }, SBi: { infantry: 409 }, SCi: { infantry: 410 } }

the last percentage holds beyond the table:
  rulings: [supply]
  rules: { supply: [100, 30] }
  before:
    turn: 4
    dsus: { SA: { at: S1 } }
    rsus: { SAi: { infantry: 400 } }
  soviet: { orders: { SA: { reserve: all } } }
  after:
    rsus: { SAi: { infantry: 403 } }

and with no friendly path:
  rulings: [supply]
  before:
    turn: 4
    owners: { S3: german }
    dsus: { SA: { at: S1 } }
    rsus: { SAi: { infantry: 400 } }
  soviet: { orders: { SA: { reserve: all } } }
  after:
    rsus: { SAi: { infantry: 406 } }

and with the depot lost:
  rulings: [supply]
  before:
    turn: 4
    owners: { S5: german }
    dsus: { SA: { at: S1 } }
    rsus: { SAi: { infantry: 400 } }
  soviet: { orders: { SA: { reserve: all } } }
  after:
    rsus: { SAi: { infantry: 406 } }

a campaign can keep supply out of replacements:
  rulings: [supply-scales]
  rules: { supply-scales: false }
  before:
    turn: 4
    dsus: { SA: { at: S1 } }
    rsus: { SAi: { infantry: 400 } }
  soviet: { orders: { SA: { reserve: all } } }
  after:
    rsus: { SAi: { infantry: 410 } }

an attacker has the supply of the sector that it left:
  rulings: [supply]
  before:
    turn: 4
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  soviet: { orders: { SA: { move: G1 } } }
  umpire:
    battles:
      G1: { hexes: *hexes, set-up: true, held: 6, other-points: -2600 }
  after: {}
  says: "Soviet SA attacks from S1. Supply 80%: 4 sectors from a depot"
