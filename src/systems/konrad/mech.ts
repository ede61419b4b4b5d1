import type { Day } from './day';
import type { ReplacementBar } from './events';
import { friendlyDistances, removeUnit, unitOf } from './front';
import type { Dsu, Sector, State, Unit } from './model';
import { MECH } from './rules';

/** What holds a Mech Corps back, and the turn on which its date lifts that. */
export type Restriction = { why: 'inactive' | 'unreleased'; until: number };

export function restrictionOf(state: State, { dsu: { mech }, activated, replaced }: Unit): Restriction | undefined {
  if (!mech || replaced || state.turn >= mech.release) return undefined;
  if (activated || state.turn >= mech.active) return { why: 'unreleased', until: mech.release };
  return { why: 'inactive', until: mech.active };
}

export function corpsOf(unit: Unit): string | undefined {
  return (unit.replaced ?? unit.dsu).corps;
}

export function activateAtDawn(day: Day): void {
  const { turn, units } = day.state;
  for (const unit of units) {
    const { mech, id } = unit.dsu;
    if (!mech || unit.replaced) continue;
    if (!unit.activated && turn >= mech.active) {
      unit.activated = true;
      day.events.push({ type: 'activated', dsu: id });
    }
    if (turn === mech.release) day.events.push({ type: 'released', dsu: id });
  }
  if (day.setup.rules['standing-enemy']) for (const unit of units) activateNear(day, unit, [unit.at]);
}

/** Activates each enemy Mech Corps in or next to a sector that `intruder` has entered. */
export function activateNear(day: Day, intruder: Unit, entered: readonly Sector[]): void {
  for (const unit of day.state.units) {
    if (!unit.dsu.mech || unit.activated || unit.dsu.side === intruder.dsu.side) continue;
    const sector = entered.find((each) => each === unit.at || each.adjacent.includes(unit.at));
    if (!sector) continue;
    unit.activated = true;
    day.events.push({ type: 'activated', dsu: unit.dsu.id, enemy: { dsu: intruder.dsu.id, sector: sector.id } });
  }
}

interface Promotion {
  corps: Unit;
  old: Unit;
  commander: string;
  distance: number;
}

export function promotionFor(state: State, mech: Dsu, division: Dsu): Promotion | ReplacementBar {
  const corps = unitOf(state, mech);
  const old = unitOf(state, division);
  if (!mech.mech) return { why: 'not-mech' };
  if (division.mech) return { why: 'not-division' };
  if (!corps) return { why: 'mech-gone' };
  if (corps.replaced) return { why: 'already' };
  if (restrictionOf(state, corps)?.why === 'inactive') return { why: 'inactive' };
  if (!old) return { why: 'division-gone' };
  if (!old.commander) return { why: 'no-commander' };
  const distance = friendlyDistances(state, [corps.at], mech.side).get(old.at);
  if (distance === undefined) return { why: 'no-path' };
  if (distance > MECH.reach) return { why: 'too-far', distance };
  return { corps, old, commander: old.commander, distance };
}

export function replaceDivisions(day: Day): void {
  for (const [mech, division] of day.orders.soviet.replace) {
    const names = { mech: mech.id, division: division.id };
    const promotion = promotionFor(day.state, mech, division);
    if ('why' in promotion) {
      day.events.push({ type: 'not-replaced', ...names, bar: promotion });
      continue;
    }
    const { corps, old, commander, distance } = promotion;
    removeUnit(day.state, old);
    corps.replaced = division;
    corps.commander = commander;
    if (day.setup.rules['mech-takes-place']) corps.at = old.at;
    for (const regiment of corps.regiments) regiment.fp += MECH.fp;
    day.events.push({ type: 'division-replaced', ...names, commander, distance, at: corps.at.id });
  }
}
