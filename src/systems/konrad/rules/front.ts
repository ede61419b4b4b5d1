import { spread } from '../../../core/graph';
import { sum } from '../../../core/numbers';
import type { Sector, State, Unit } from '../types';
import type { Side } from './values';

export function unitOf(state: State, dsu: string): Unit | undefined {
  return state.units.find((unit) => unit.dsu.id === dsu);
}

export function unitsIn(state: State, sector: Sector, side: Side): Unit[] {
  return state.units.filter((unit) => unit.at === sector && unit.dsu.side === side);
}

export function removeUnit(state: State, unit: Unit): void {
  state.units = state.units.filter((other) => other !== unit);
}

export function sectorsOf(state: State, side: Side): Sector[] {
  return [...state.owners.keys()].filter((sector) => state.owners.get(sector) === side);
}

export function friendlyNeighbours(state: State, sector: Sector, side: Side): Sector[] {
  return sector.adjacent.filter((next) => state.owners.get(next) === side);
}

/** Steps from the nearest of `sources` to each sector that a path of friendly sectors reaches. */
export function friendlyDistances(state: State, sources: readonly Sector[], side: Side): Map<Sector, number> {
  // The search sets out from nowhere, which has every source as a neighbour.
  const before = spread<Sector | undefined>(undefined, (at) => (at ? friendlyNeighbours(state, at, side) : sources));
  const distances = new Map<Sector, number>();
  for (const [sector, last] of before) if (sector) distances.set(sector, last ? (distances.get(last) ?? 0) + 1 : 0);
  return distances;
}

export function worthOf(state: State, side: Side): number {
  return sum(sectorsOf(state, side).map((sector) => sector.value));
}
