# Moves, stacking, initiative, night attacks and the end.

a DSU moves two sectors a day:
  rulings: [speed]
  before:
    dsus: { SA: { at: S5 } }
    rsus: { SAi: { infantry: 500 } }
  soviet: { orders: { SA: { move: [S4, S3, S2, S1] } } }
  after:
    dsus: { SA: { at: S3 } }
  says: "it moves at most 2 sectors a day"

or as many as the campaign says:
  rulings: [speed]
  rules: { speed: 3 }
  before:
    dsus: { SA: { at: S5 } }
    rsus: { SAi: { infantry: 500 } }
  soviet: { orders: { SA: { move: [S4, S3, S2, S1] } } }
  after:
    dsus: { SA: { at: S2 } }

or as many as its own speed:
  rulings: [speed]
  campaign: { dsus: { SA: { speed: 1 } } }
  before:
    dsus: { SA: { at: S5 } }
    rsus: { SAi: { infantry: 500 } }
  soviet: { orders: { SA: { move: [S4, S3, S2, S1] } } }
  after:
    dsus: { SA: { at: S4 } }

it stops where its path breaks:
  rulings: [speed]
  before:
    dsus: { SA: { at: S5 } }
    rsus: { SAi: { infantry: 500 } }
  soviet: { orders: { SA: { move: [S4, S1] } } }
  after:
    dsus: { SA: { at: S4 } }
  says: "not next to the one it had reached"

an order for a DSU out of play fails within the game:
  rulebook: a destroyed DSU is out of play
  german: { orders: { GA: { move: G2 } } }
  after: {}
  says: "no longer in play"

an empty enemy sector is captured, and ends the move:
  rulebook: a sector always has one owner
  before:
    dsus: { GA: { at: G1 } }
    rsus: { GAi: { infantry: 500 } }
  german: { orders: { GA: { move: [S1, S2] } } }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 } }

a second DSU cannot run on through it:
  rulebook: a sector always has one owner
  before:
    dsus: { GA: { at: G1 }, GB: { at: G1 } }
    rsus: { GAi: { infantry: 500 }, GBi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 }, GB: { move: [S1, S2] } } }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, GB: { at: S1 } }

a defended sector waits for its battle:
  rulebook: entering a hostile sector with an enemy DSU starts a battle
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  waits: [hexes of the battle in S1]

a DSU with every RSU in reserve cannot attack:
  rulebook: entering a hostile sector with an enemy DSU starts a battle
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1, reserve: all } } }
  after: {}

the last DSU ordered into a full sector stops short:
  rulebook: a sector holds at most two DSUs
  before:
    dsus: { SA: { at: S3 }, SB: { at: S5 }, SC: { at: S2 } }
    rsus: { SAi: { infantry: 500 }, SBi: { infantry: 500 }, SCi: { infantry: 500 } }
  soviet: { orders: { SC: { move: S3 }, SB: { move: [S4, S3] } } }
  after:
    dsus: { SB: { at: S4 }, SC: { at: S3 } }

a DSU may pass through a full sector:
  rulebook: a sector holds at most two DSUs
  before:
    dsus: { SA: { at: S3 }, SB: { at: S3 }, SC: { at: S4 } }
    rsus: { SAi: { infantry: 500 }, SBi: { infantry: 500 }, SCi: { infantry: 500 } }
  soviet: { orders: { SC: { move: [S3, S2] } } }
  after:
    dsus: { SC: { at: S2 } }

two full sectors can swap DSUs:
  rulebook: a sector holds at most two DSUs
  before:
    dsus: { SA: { at: S3 }, SB: { at: S3 }, SC: { at: S4 }, SD: { at: S4 } }
    rsus: { SAi: { infantry: 500 }, SBi: { infantry: 500 }, SCi: { infantry: 500 }, SDi: { infantry: 500 } }
  soviet: { orders: { SA: { move: S4 }, SC: { move: S3 } } }
  after:
    dsus: { SA: { at: S4 }, SC: { at: S3 } }

a DSU that cannot leave keeps its place from one that would follow:
  rulebook: a sector holds at most two DSUs
  before:
    dsus: { SA: { at: S2 }, SB: { at: S2 }, SC: { at: S3 }, SD: { at: S3 }, SE: { at: S4 } }
    rsus:
      {
        SAi: { infantry: 500 },
        SBi: { infantry: 500 },
        SCi: { infantry: 500 },
        SDi: { infantry: 500 },
        SEi: { infantry: 500 },
      }
  soviet: { orders: { SE: { move: S3 }, SC: { move: S2 } } }
  after: {}

at most two DSUs attack a sector, in one battle:
  rulebook: a sector holds at most two DSUs
  before:
    dsus: { GA: { at: G1 }, GB: { at: H1 }, GC: { at: H1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, GBi: { infantry: 500 }, GCi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 }, GB: { move: S1 }, GC: { move: S1 } } }
  waits: [S1]
  says: "German GA and GB against SA."

on a 3 the Germans move first, and pin the defender:
  rulings: [german-initiative]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  soviet: { orders: { SA: { move: G1 } } }
  umpire:
    rolls: { initiative: 3 }
  waits: [S1]
  says: "SA does not enter G1"

on a 4 the Soviets do:
  rulings: [german-initiative]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  soviet: { orders: { SA: { move: G1 } } }
  umpire:
    rolls: { initiative: 4 }
  waits: [G1]

the campaign can fix the order:
  rulings: [german-initiative]
  rules: { german-initiative: 0 }
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  soviet: { orders: { SA: { move: G1 } } }
  waits: [G1]

the second side may join a defence, and stops there:
  rulings: [reinforce]
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 }, SB: { at: S2 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 }, SBi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  soviet: { orders: { SB: { move: [S1, T1] } } }
  waits: [S1]
  says: "GA against SA and SB."

unless the campaign forbids it:
  rulings: [reinforce]
  rules: { reinforce: false }
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 }, SB: { at: S2 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 }, SBi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  soviet: { orders: { SB: { move: [S1, T1] } } }
  waits: [S1]
  says: "GA against SA."

a night attack stays secret while a day battle waits:
  rulebook: one battle a sector a day, and night attacks come last
  before:
    dsus: { GA: { at: G1 }, GB: { at: H1 }, SA: { at: S1 }, SB: { at: T1 } }
    rsus: { GAi: { infantry: 500 }, GBi: { infantry: 500 }, SAi: { infantry: 500 }, SBi: { infantry: 500 } }
  german: { orders: { GA: { night-attack: S1 }, GB: { move: T1 } } }
  waits: [T1]
  never-says: "GA"

it meets whoever has retreated into the sector:
  rulebook: one battle a sector a day, and night attacks come last
  before:
    dsus: { GA: { at: G1 }, GB: { at: H1 }, SA: { at: S1 }, SB: { at: T1 } }
    rsus: { GAi: { infantry: 500 }, GBi: { infantry: 500 }, SAi: { infantry: 500 }, SBi: { infantry: 500 } }
  german: { orders: { GA: { night-attack: S1 }, GB: { move: T1 } } }
  soviet: { orders: { SB: { retreat: S1 } } }
  umpire:
    battles:
      T1: { hexes: &hexes [a, b, c, d, e, f], set-up: true, held: 6, other-points: 1400 }
  waits: [S1]
  says: "Night battle in S1: German GA against SA and SB."

it is called off by a day battle in its target:
  rulebook: one battle a sector a day, and night attacks come last
  before:
    dsus: { GA: { at: G1 }, GB: { at: H1 }, SA: { at: S1 }, SB: { at: T1 } }
    rsus: { GAi: { infantry: 500 }, GBi: { infantry: 500 }, SAi: { infantry: 500 }, SBi: { infantry: 500 } }
  german: { orders: { GA: { night-attack: S1 }, GB: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: *hexes, set-up: true, held: 6, other-points: -2600 }
  after: {}
  says: "a battle was fought there by day"

or when its DSU was attacked by day:
  rulebook: one battle a sector a day, and night attacks come last
  before:
    dsus: { GA: { at: G1 }, GB: { at: H1 }, SA: { at: S1 }, SB: { at: T1 } }
    rsus: { GAi: { infantry: 500 }, GBi: { infantry: 500 }, SAi: { infantry: 500 }, SBi: { infantry: 500 } }
  german: { orders: { GA: { night-attack: S1 } } }
  soviet: { orders: { SA: { move: G1 } } }
  umpire:
    battles:
      G1: { hexes: *hexes, set-up: true, held: 6, other-points: -2600 }
  after: {}
  says: "already fought by day"

or on a friendly sector:
  rulebook: one battle a sector a day, and night attacks come last
  before:
    dsus: { GA: { at: G1 } }
    rsus: { GAi: { infantry: 500 } }
  german: { orders: { GA: { night-attack: G2 } } }
  after: {}

it may follow a move, within the speed:
  rulings: [speed]
  before:
    dsus: { GA: { at: G2 }, GB: { at: G3 } }
    rsus: { GAi: { infantry: 500 }, GBi: { infantry: 500 } }
  german: { orders: { GA: { move: G1, night-attack: S1 }, GB: { move: [G2, H1], night-attack: T1 } } }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 }, GB: { at: H1 } }

but not a capture:
  rulebook: one battle a sector a day, and night attacks come last
  before:
    dsus: { GA: { at: G1 } }
    rsus: { GAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1, night-attack: S2 } } }
  after:
    owners: { S1: german }
    dsus: { GA: { at: S1 } }

a surrender ends the campaign before anything moves:
  rulebook: none; the ending is ours
  before:
    dsus: { GA: { at: G1 } }
    rsus: { GAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  soviet: { surrender: true }
  after:
    result: { winner: german, reason: surrender }

two surrenders are a draw:
  rulebook: none; the ending is ours
  german: { surrender: true }
  soviet: { surrender: true }
  after:
    result: { winner: draw, reason: surrender }

the day before the last ends nothing:
  rulebook: none; the ending is ours
  campaign: { last-turn: 2 }
  after: {}

after the last day, 6 sectors beat 4:
  rulebook: none; the ending is ours
  campaign: { last-turn: 2 }
  before:
    turn: 2
  after:
    result: { winner: soviet, reason: time }

5 against 5 is a draw:
  rulebook: none; the ending is ours
  campaign: { last-turn: 2 }
  before:
    turn: 2
    owners: { S1: german }
  after:
    result: { winner: draw, reason: time }

a sector's worth counts:
  rulebook: none; the ending is ours
  campaign: { last-turn: 2, sectors: { G1: { value: 4 } } }
  before:
    turn: 2
  after:
    result: { winner: german, reason: time }
