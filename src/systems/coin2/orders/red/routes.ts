import { breadthFirst, routeTo } from '../../../../core/graph';
import { listed } from '../../../../core/words';
import { isAdjacent, memoizePerSpace, numberedConvoy } from '../../rules/position';
import { NONE } from '../../rules/values';
import type { Setup, State } from '../../types';
import type { RedOrderOf } from '../types';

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

/** The most roads that are tried for one route, since a web of them could make the search endless. */
const MOST_ROADS_TRIED = 5000;

/** Up to two of the shortest routes that take the LoCs of `via` in that order, each as its LoCs. */
function routesThrough(setup: Setup, from: number, via: readonly number[], to: number): number[][] {
  let routes: number[][] = [[]];
  for (let tried = 0; routes.length > 0 && tried < MOST_ROADS_TRIED; tried += routes.length) {
    routes = routes.flatMap((route) =>
      setup.spaces[route.at(-1) ?? from].adjacent
        .filter((space) => setup.spaces[space].kind === 'loc' && ![from, to, ...route].includes(space))
        .map((loc) => [...route, loc]),
    );
    const whole = routes.filter(
      (route) =>
        isAdjacent(setup, route[route.length - 1], to) && `${route.filter((loc) => via.includes(loc))}` === `${via}`,
    );
    if (whole.length > 0) return whole.slice(0, 2);
  }
  return [];
}

/** A MARCH that names only some of its roads gets the others. Returns an error message if two routes fit alike. */
export function completeRoute(
  { setup, state }: { setup: Setup; state: State },
  order: RedOrderOf<'march'>,
): RedOrderOf<'march'> | string {
  const { units, convoy, via, to } = order;
  const from = (convoy === NONE ? state.units[units[0]] : numberedConvoy(state, convoy))?.at ?? NONE;
  if (from === NONE || via.length === 0 || breakIn(setup, from, [...via, to]) === NONE) return order;
  const routes = routesThrough(setup, from, via, to);
  if (routes.length < 2) return { ...order, via: routes[0] ?? via };
  const [one, other] = routes.map((route) => listed(route.map((loc) => setup.spaces[loc].name)));
  return `This could go via ${one}, or via ${other}. Name every road.`;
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
