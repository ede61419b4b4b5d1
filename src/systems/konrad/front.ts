import type { Dsu, Sector, State, Unit } from './model';
import type { Side } from './rules';

export function unitOf(state: State, dsu: Dsu): Unit | undefined {
  return state.units.find((unit) => unit.dsu === dsu);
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
  const distances = new Map(sources.map((source) => [source, 0]));
  for (const [sector, distance] of distances) {
    for (const next of friendlyNeighbours(state, sector, side)) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

export function worthOf(state: State, side: Side): number {
  return sectorsOf(state, side).reduce((sum, sector) => sum + sector.value, 0);
}
