# Mech Corps. MA and MB have turn 3 as their Active Date and turn 6 as their Release Date.

before its Active Date it stands still:
  rulebook: a Mech Corps is inactive until its date, then moves 1 sector a day until released
  before:
    turn: 2
    dsus: { MA: { at: S5 } }
    rsus: { MAi: { infantry: 500 } }
  soviet: { orders: { MA: { move: [S4, S3] } } }
  after: {}

from then it moves one sector:
  rulebook: a Mech Corps is inactive until its date, then moves 1 sector a day until released
  before:
    turn: 3
    dsus: { MA: { at: S5 } }
    rsus: { MAi: { infantry: 500 } }
  soviet: { orders: { MA: { move: [S4, S3] } } }
  after:
    dsus: { MA: { at: S4, active: true } }

up to the day before its release:
  rulebook: a Mech Corps is inactive until its date, then moves 1 sector a day until released
  before:
    turn: 5
    dsus: { MA: { at: S5, active: true } }
    rsus: { MAi: { infantry: 500 } }
  soviet: { orders: { MA: { move: [S4, S3] } } }
  after:
    dsus: { MA: { at: S4 } }

then it moves as a division does:
  rulebook: a Mech Corps is inactive until its date, then moves 1 sector a day until released
  before:
    turn: 6
    dsus: { MA: { at: S5, active: true } }
    rsus: { MAi: { infantry: 500 } }
  soviet: { orders: { MA: { move: [S4, S3] } } }
  after:
    dsus: { MA: { at: S3 } }

it enters no enemy sector by day:
  rulebook: an unreleased Mech Corps never enters an enemy sector
  before:
    turn: 5
    dsus: { MA: { at: S1, active: true } }
    rsus: { MAi: { infantry: 500 } }
  soviet: { orders: { MA: { move: G1 } } }
  after: {}

or by night:
  rulebook: an unreleased Mech Corps never enters an enemy sector
  before:
    turn: 5
    dsus: { MA: { at: S1, active: true } }
    rsus: { MAi: { infantry: 500 } }
  soviet: { orders: { MA: { night-attack: G1 } } }
  after: {}

until it is released:
  rulebook: an unreleased Mech Corps never enters an enemy sector
  before:
    turn: 6
    dsus: { MA: { at: S1, active: true } }
    rsus: { MAi: { infantry: 500 } }
  soviet: { orders: { MA: { move: G1 } } }
  after:
    owners: { G1: soviet }
    dsus: { MA: { at: G1 } }

an enemy two sectors away does not wake it:
  rulebook: a Mech Corps becomes active if an enemy unit moves adjacent
  before:
    dsus: { GA: { at: G2 }, MA: { at: S2 } }
    rsus: { GAi: { infantry: 500 }, MAi: { infantry: 500 } }
  german: { orders: { GA: { move: G1 } } }
  after:
    dsus: { GA: { at: G1 } }

one that moves next to it does:
  rulebook: a Mech Corps becomes active if an enemy unit moves adjacent
  before:
    dsus: { GA: { at: G2 }, MA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, MAi: { infantry: 500 } }
  german: { orders: { GA: { move: G1 } } }
  after:
    dsus: { GA: { at: G1 }, MA: { active: true } }

so does one that passes by:
  rulebook: a Mech Corps becomes active if an enemy unit moves adjacent
  before:
    dsus: { GA: { at: G2 }, MA: { at: T1 } }
    rsus: { GAi: { infantry: 500 }, MAi: { infantry: 500 } }
  german: { orders: { GA: { move: [H1, G1] } } }
  after:
    dsus: { GA: { at: G1 }, MA: { active: true } }

or attacks it:
  rulebook: a Mech Corps becomes active if an enemy unit moves adjacent
  before:
    dsus: { GA: { at: G1 }, MA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, MAi: { infantry: 500 } }
  german: { orders: { GA: { move: S1 } } }
  umpire:
    battles:
      S1: { hexes: &hexes [a, b, c, d, e, f], set-up: true, held: 6, other-points: -2600 }
  after:
    dsus: { MA: { active: true } }

or retreats next to it:
  rulebook: a Mech Corps becomes active if an enemy unit moves adjacent
  before:
    dsus: { GA: { at: G1 }, SA: { at: S1 }, MA: { at: T1 } }
    rsus: { GAi: { infantry: 500 }, SAi: { infantry: 500 }, MAi: { infantry: 500 } }
  german: { orders: { GA: { retreat: H1 } } }
  soviet: { orders: { SA: { move: G1 } } }
  umpire:
    battles:
      G1: { hexes: *hexes, set-up: true, held: 6, other-points: 1400 }
  after:
    owners: { G1: soviet }
    dsus: { GA: { at: H1 }, SA: { at: G1 }, MA: { active: true } }

one that only stands next to it does not:
  rulings: [standing-enemy]
  before:
    dsus: { GA: { at: G1 }, MA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, MAi: { infantry: 500 } }
  after: {}

unless the campaign says so:
  rulings: [standing-enemy]
  rules: { standing-enemy: true }
  before:
    dsus: { GA: { at: G1 }, MA: { at: S1 } }
    rsus: { GAi: { infantry: 500 }, MAi: { infantry: 500 } }
  after:
    dsus: { MA: { active: true } }
  says: "(ruling standing-enemy)"

it stays active once the enemy has gone:
  rulebook: a Mech Corps becomes active if an enemy unit moves adjacent
  before:
    dsus: { MA: { at: S5, active: true } }
    rsus: { MAi: { infantry: 500 } }
  soviet: { orders: { MA: { move: [S4, S3] } } }
  after:
    dsus: { MA: { at: S4 } }

at three sectors the division goes, its commander moves over and each RSU gains 1 FP:
  rulings: [mech-takes-place]
  before:
    turn: 3
    dsus: { SA: { at: S1, commander: Ann }, MA: { at: S4, active: true } }
    rsus: { SAi: { infantry: 500 }, MAi: { infantry: 500 } }
  soviet: { replace: { MA: SA } }
  after:
    dsus: { SA: gone, MA: { commander: Ann, replaced: SA } }
    rsus: { SAi: gone, MAi: { fp: 1 } }

a campaign can put it in the sector of the division:
  rulings: [mech-takes-place]
  rules: { mech-takes-place: true }
  before:
    turn: 3
    dsus: { SA: { at: S1, commander: Ann }, MA: { at: S4, active: true } }
    rsus: { SAi: { infantry: 500 }, MAi: { infantry: 500 } }
  soviet: { replace: { MA: SA } }
  after:
    dsus: { SA: gone, MA: { at: S1, commander: Ann, replaced: SA } }
    rsus: { SAi: gone, MAi: { fp: 1 } }

it happens at night, after the day's move of one sector:
  rulebook: an active Mech Corps may replace a commanded division within 3 friendly sectors
  before:
    turn: 3
    dsus: { SA: { at: S1, commander: Ann }, MA: { at: S5, active: true } }
    rsus: { SAi: { infantry: 500 }, MAi: { infantry: 500 } }
  soviet: { orders: { MA: { move: [S4, S3] } }, replace: { MA: SA } }
  after:
    dsus: { SA: gone, MA: { at: S4, commander: Ann, replaced: SA } }
    rsus: { SAi: gone, MAi: { fp: 1 } }

next day it is ready for any orders:
  rulebook: an active Mech Corps may replace a commanded division within 3 friendly sectors
  before:
    turn: 4
    dsus: { MA: { at: S2, active: true, replaced: SA } }
    rsus: { MAi: { infantry: 500 } }
  soviet: { orders: { MA: { move: [S1, G1] } } }
  after:
    owners: { G1: soviet }
    dsus: { MA: { at: G1 } }

it does not replace while inactive:
  rulebook: an active Mech Corps may replace a commanded division within 3 friendly sectors
  before:
    turn: 2
    dsus: { SA: { at: S1, commander: Ann }, MA: { at: S4 } }
    rsus: { SAi: { infantry: 500 }, MAi: { infantry: 500 } }
  soviet: { replace: { MA: SA } }
  after: {}
  says: "MA is not yet active"

it does not replace a division with no commander:
  rulebook: an active Mech Corps may replace a commanded division within 3 friendly sectors
  before:
    turn: 3
    dsus: { SA: { at: S1 }, MA: { at: S4, active: true } }
    rsus: { SAi: { infantry: 500 }, MAi: { infantry: 500 } }
  soviet: { replace: { MA: SA } }
  after: {}
  says: "SA has no commander"

it does not replace at four sectors:
  rulebook: an active Mech Corps may replace a commanded division within 3 friendly sectors
  before:
    turn: 3
    dsus: { SA: { at: S1, commander: Ann }, MA: { at: S5, active: true } }
    rsus: { SAi: { infantry: 500 }, MAi: { infantry: 500 } }
  soviet: { replace: { MA: SA } }
  after: {}
  says: "path is 4 sectors"

it does not replace without a friendly path:
  rulebook: an active Mech Corps may replace a commanded division within 3 friendly sectors
  before:
    turn: 3
    owners: { S3: german }
    dsus: { SA: { at: S1, commander: Ann }, MA: { at: S4, active: true } }
    rsus: { SAi: { infantry: 500 }, MAi: { infantry: 500 } }
  soviet: { replace: { MA: SA } }
  after: {}
  says: "no path of friendly sectors"

it does not replace a second time:
  rulebook: an active Mech Corps may replace a commanded division within 3 friendly sectors
  before:
    turn: 3
    dsus: { SA: { at: S1, commander: Ann }, MA: { at: S4, active: true, replaced: SB } }
    rsus: { SAi: { infantry: 500 }, MAi: { infantry: 500 } }
  soviet: { replace: { MA: SA } }
  after: {}
  says: "already replaced"

it does not replace a division that is gone:
  rulebook: an active Mech Corps may replace a commanded division within 3 friendly sectors
  before:
    turn: 3
    dsus: { MA: { at: S4, active: true } }
    rsus: { MAi: { infantry: 500 } }
  soviet: { replace: { MA: SA } }
  after: {}
  says: "SA is no longer in play"

it does not replace once it is gone itself:
  rulebook: an active Mech Corps may replace a commanded division within 3 friendly sectors
  before:
    turn: 3
    dsus: { SA: { at: S1, commander: Ann } }
    rsus: { SAi: { infantry: 500 } }
  soviet: { replace: { MA: SA } }
  after: {}
  says: "MA is no longer in play"

it does not replace another Mech Corps:
  rulebook: an active Mech Corps may replace a commanded division within 3 friendly sectors
  before:
    turn: 3
    dsus: { MA: { at: S4, active: true }, MB: { at: S3, active: true, commander: Ann } }
    rsus: { MAi: { infantry: 500 }, MBi: { infantry: 500 } }
  soviet: { replace: { MA: MB } }
  after: {}
  says: "not a division"

a division replaces nobody:
  rulebook: an active Mech Corps may replace a commanded division within 3 friendly sectors
  before:
    dsus: { SA: { at: S1, commander: Ann }, SB: { at: S2 } }
    rsus: { SAi: { infantry: 500 }, SBi: { infantry: 500 } }
  soviet: { replace: { SB: SA } }
  after: {}
  says: "SB is not a Mech Corps"
