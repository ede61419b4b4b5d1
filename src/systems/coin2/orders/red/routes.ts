import { groupSize } from '../../rules/irregulars';
import { isAdjacent } from '../../rules/position';
import { NONE } from '../../rules/values';
import type { Setup, State } from '../../types';

/** The spaces entered on the way, the destination last, if RED names no route (G7, G8). */
export function findRoute(setup: Setup, state: State, from: number, to: number): number[] | undefined {
  if (isAdjacent(setup, from, to)) return [to];
  return shortestChain(setup, from, to, state) ?? shortestChain(setup, from, to);
}

// The two searches here use arrays, and not the maps of `spread`, since bots make them in every turn.

/** Breadth first and in campaign order, which settles ties. Given a state, it keeps off LoCs that hold IFs. */
function shortestChain(setup: Setup, from: number, to: number, avoiding?: State): number[] | undefined {
  const before = setup.spaces.map(() => NONE);
  before[from] = from;
  const queue = [from];
  for (const space of queue) {
    for (const next of setup.spaces[space].adjacent) {
      if (next === to) {
        const route = [to];
        for (let step = space; step !== from; step = before[step]) route.push(step);
        return route.reverse();
      }
      if (before[next] !== NONE || setup.spaces[next].kind !== 'loc') continue;
      if (avoiding && groupSize(avoiding.spaces[next]) > 0) continue;
      before[next] = space;
      queue.push(next);
    }
  }
  return undefined;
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
  while (step < route.length - 1 && groupSize(state.spaces[route[step]]) === 0) step++;
  return step;
}

/** Every space in which MUs that set out from here can end a MARCH, leave-behind aside. */
export function marchDestinations(setup: Setup, state: State, from: number): number[] {
  const seen = setup.spaces.map(() => false);
  seen[from] = true;
  const found: number[] = [];
  const queue = [from];
  for (const space of queue) {
    for (const next of setup.spaces[space].adjacent) {
      const { kind } = setup.spaces[next];
      if (seen[next] || kind === 'sanctuary') continue;
      seen[next] = true;
      found.push(next);
      if (kind === 'loc' && groupSize(state.spaces[next]) === 0) queue.push(next);
    }
  }
  return found;
}
