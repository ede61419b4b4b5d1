import { routeTo, spread } from '../../../core/graph';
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

/** The steps along friendly sectors from `start` to the nearest goal, if there is such a path. */
export function friendlyDistance(
  state: State,
  start: Sector,
  side: Side,
  isGoal: (sector: Sector) => boolean,
): number | undefined {
  let goal: Sector | undefined;
  const before = spread(start, (sector) => {
    if (isGoal(sector)) goal ??= sector;
    return goal ? [] : friendlyNeighbours(state, sector, side);
  });
  return goal && routeTo(before, goal)?.length;
}

export function worthOf(state: State, side: Side): number {
  return sum(sectorsOf(state, side).map((sector) => sector.value));
}
