import type { Sector, State, Unit } from '../types';
import type { Day } from './day';

/** What holds a Mech Corps back, and the turn on which its date lifts that. */
type Restriction = { reason: 'inactive' | 'unreleased'; until: number };

export function restrictionOf(state: State, { dsu: { mech }, activated, replaced }: Unit): Restriction | undefined {
  if (!mech || replaced || state.turn >= mech.release) return undefined;
  if (activated || state.turn >= mech.active) return { reason: 'unreleased', until: mech.release };
  return { reason: 'inactive', until: mech.active };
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
  if (day.setup.rules['standing-enemy']) for (const unit of units) activateNear(day, unit, [unit.at], false);
}

/** Activates each enemy Mech Corps in or next to a sector that `intruder` has entered. */
export function activateNear(day: Day, intruder: Unit, entered: readonly Sector[], moved = true): void {
  for (const unit of day.state.units) {
    if (!unit.dsu.mech || unit.activated || unit.dsu.side === intruder.dsu.side) continue;
    const sector = entered.find((each) => each === unit.at || each.adjacent.includes(unit.at));
    if (!sector) continue;
    unit.activated = true;
    day.events.push({ type: 'activated', dsu: unit.dsu.id, enemy: { dsu: intruder.dsu.id, sector: sector.id, moved } });
  }
}
