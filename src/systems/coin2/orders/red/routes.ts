import { breadthFirst, routeTo } from '../../../../core/graph';
import { isAdjacent, memoizePerSpace } from '../../rules/position';
import { NONE } from '../../rules/values';
import type { Setup, State } from '../../types';

/** The shortest ways from a space along LoCs, with ties in campaign order. Given a state, they end at IFs. */
function searchRoads({ spaces }: Setup, from: number, state?: State): ReadonlyMap<number, number> {
  const leadsOn = (space: number): boolean => spaces[space].kind === 'loc' && !state?.spaces[space].ifs;
  return breadthFirst(from, (space) => (space === from || leadsOn(space) ? spaces[space].adjacent : []));
}

/** The ways from a space while no IF stands on a LoC. */
const clearRoads = memoizePerSpace(searchRoads);

/** The spaces entered on the way, the destination last, if RED names no route (G7, G8). */
export function findRoute(setup: Setup, state: State, from: number, to: number): number[] | undefined {
  if (isAdjacent(setup, from, to)) return [to];
  const shortest = routeTo(clearRoads(setup, from), to);
  if (!shortest || haltingStep(state, shortest) === shortest.length - 1) return shortest;
  return routeTo(searchRoads(setup, from, state), to) ?? shortest;
}

/** The first space of a written route that cannot be entered from the one before, or NONE. */
export function breakIn(setup: Setup, from: number, route: readonly number[]): number {
  const broken = route.find(
    (space, step) =>
      !isAdjacent(setup, step === 0 ? from : route[step - 1], space) ||
      (step < route.length - 1 && setup.spaces[space].kind !== 'loc'),
  );
  return broken ?? NONE;
}

/** The step of a route at which it first meets IFs on a LoC, or else its last step (G9). */
export function haltingStep(state: State, route: readonly number[]): number {
  let step = 0;
  while (step < route.length - 1 && state.spaces[route[step]].ifs === 0) step++;
  return step;
}

function endsOf({ spaces }: Setup, from: number, roads: ReadonlyMap<number, number>): number[] {
  const ends: number[] = [];
  for (const space of roads.keys()) if (space !== from && spaces[space].kind !== 'sanctuary') ends.push(space);
  return ends;
}

export const clearDestinations = memoizePerSpace((setup, from) => endsOf(setup, from, clearRoads(setup, from)));

/** Every space in which MUs that set out from here can end a MARCH, leave-behind aside. */
export function marchDestinations(setup: Setup, state: State, from: number): readonly number[] {
  const ends = clearDestinations(setup, from);
  const isBlocked = ends.some((space) => state.spaces[space].ifs > 0 && setup.spaces[space].kind === 'loc');
  return isBlocked ? endsOf(setup, from, searchRoads(setup, from, state)) : ends;
}
