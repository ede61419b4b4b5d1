import { sum } from '../../../core/collections';
import { breadthFirst, routeTo } from '../../../core/graph';
import type { Supply } from '../events';
import type { Position, Sector, State, Unit } from '../types';
import { DEPOT_TURN, type Side } from './values';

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
  const before = breadthFirst(start, (sector) => {
    if (isGoal(sector)) goal ??= sector;
    return goal ? [] : friendlyNeighbours(state, sector, side);
  });
  return goal && routeTo(before, goal)?.length;
}

export function worthOf(state: State, side: Side): number {
  return sum(sectorsOf(state, side).map((sector) => sector.value));
}

export function depotDistance(state: State, sector: Sector, side: Side): number | undefined {
  if (state.owners.get(sector) !== side) return undefined;
  return friendlyDistance(state, sector, side, ({ depot }) => depot === side);
}

export function isIsolated(state: State, sector: Sector, side: Side): boolean {
  return friendlyNeighbours(state, sector, side).length === 0;
}

/** The supply of a DSU that draws it in `sector`. */
export function supplyAt({ setup, state }: Position, sector: Sector, side: Side): Supply {
  if (isIsolated(state, sector, side)) return { source: 'isolated', percent: 0 };
  if (state.turn < DEPOT_TURN) return { source: 'carried', percent: 100 };
  const table = setup.rules.supply;
  const last = table.length - 1;
  const distance = depotDistance(state, sector, side);
  if (distance === undefined) return { source: 'no-path', percent: table[last] };
  return { source: 'depot', distance, percent: table[Math.min(distance, last)] };
}

/** An attacker draws supply in the sector it left; if that has fallen, in the best friendly one next to the battle. */
export function attackerSupply(position: Position, { at, dsu: { side } }: Unit, from: Sector): Supply {
  const friendly = friendlyNeighbours(position.state, at, side);
  const supplies = (friendly.includes(from) ? [from] : friendly).map((base) => supplyAt(position, base, side));
  return supplies.sort((a, b) => b.percent - a.percent)[0] ?? supplyAt(position, at, side);
}
