import { record, sum } from '../../../core/collections';
import type { NamedVehicles } from '../events';
import type { Mu, UnitInfo } from '../types';

/** A number for each kind of vehicle in an MU's TOE, in the order written. */
export type Vehicles = readonly number[];

export function fullToe({ toe }: UnitInfo): Vehicles {
  return toe.map(({ count }) => count);
}

export function less(vehicles: Vehicles, taken: Vehicles): Vehicles {
  return vehicles.map((count, kind) => count - taken[kind]);
}

/** To the nearest, and never 0 while anything is left (M15). */
function scaled(part: number, whole: number, scale: number): number {
  return part === 0 ? 0 : Math.max(1, Math.round((scale * part) / whole));
}

/** The SP of an MU that has these vehicles left. */
export function spOf(unit: UnitInfo, vehicles: Vehicles): number {
  return scaled(sum(vehicles), sum(fullToe(unit)), unit.strength);
}

/** How many vehicles stand for this many SP. */
export function vehiclesFor(unit: UnitInfo, sp: number): number {
  return scaled(sp, unit.strength, sum(fullToe(unit)));
}

/**
 * What an MU fields: its vehicles as last counted, less what it has lost in SP since. They go one at a time, from
 * the kind that has the largest part of its number left, so that a further loss never brings one back (M15).
 */
export function fielded(unit: UnitInfo, { sp, vehicles = fullToe(unit) }: Pick<Mu, 'sp' | 'vehicles'>): Vehicles {
  if (spOf(unit, vehicles) <= sp) return vehicles;
  const left = [...vehicles];
  const share = (kind: number): number => (left[kind] - 0.5) / vehicles[kind];
  for (let lost = sum(left) - vehiclesFor(unit, sp); lost > 0; lost--) {
    left[[...left.keys()].reduce((best, kind) => (share(kind) > share(best) ? kind : best))]--;
  }
  return left;
}

export function namedVehicles({ toe }: UnitInfo, vehicles: Vehicles): NamedVehicles {
  return record(toe.flatMap(({ vehicle }, kind) => (vehicles[kind] > 0 ? [[vehicle, vehicles[kind]] as const] : [])));
}

/** What an MU fields, if it has a TOE. */
export function equipmentOf(unit: UnitInfo, mu: Mu): NamedVehicles | undefined {
  return unit.toe.length > 0 ? namedVehicles(unit, fielded(unit, mu)) : undefined;
}
