import { distancesFrom } from '../../../core/graph';
import type { Redeployment } from '../orders/types';
import type { Setup, State } from '../types';
import { copyGroup } from './irregulars';
import { arrive, depart, moveMus } from './movement';
import { isAdjacent, isProvince, memoizePerSpace, setStatus, unitIds } from './position';
import { beginStep, spaceId, type Turn } from './turn';
import { NONE, type Side } from './values';

function choiceFor(choices: Redeployment | undefined, key: number): number {
  return (choices === 'later' ? undefined : choices?.get(key)) ?? NONE;
}

/** How many Convoys each space holds. */
export function convoyCounts(state: State): number[] {
  const counts = state.spaces.map(() => 0);
  for (const convoy of state.convoys) counts[convoy.at]++;
  return counts;
}

/** Where MUs in a space go if RED does not choose, or NONE if they stay (J9-J12). */
function muDestination(setup: Setup, state: State, convoys: readonly number[], from: number): number {
  if (convoys[from] > 0 || !isProvince(setup, from)) return NONE;
  let best = NONE;
  let bestRank = 0;
  for (const to of setup.spaces[from].adjacent) {
    if (convoys[to] === 0) continue;
    const rank = convoys[to] + (state.spaces[to].control === 'red' ? state.convoys.length : 0);
    if (rank > bestRank) {
      best = to;
      bestRank = rank;
    }
  }
  return best;
}

/** Whether MUs in a space have no Convoy, and none to fall back on. */
export function standsDown(setup: Setup, state: State, convoys: readonly number[], space: number): boolean {
  return convoys[space] === 0 && muDestination(setup, state, convoys, space) === NONE;
}

/** MUs fall back on Convoys. Those left without one stand down, and are struck from `paid` (J3, J5). */
export function redeployMus(turn: Turn, paid: boolean[]): void {
  beginStep(turn, 'red-redeployment');
  const { setup, state } = turn;
  const convoys = convoyCounts(state);
  const idle: number[] = [];
  for (let unit = 0; unit < state.units.length; unit++) {
    const from = state.units[unit].at;
    if (from === NONE) continue;
    const fallback = muDestination(setup, state, convoys, from);
    const choice = choiceFor(turn.orders.red.redeploy, unit);
    const chosen = fallback !== NONE && choice !== NONE && convoys[choice] > 0 && isAdjacent(setup, from, choice);
    if (choice !== NONE && !chosen) ignoreChoice(turn, from, choice, fallback !== NONE, unit);
    if (fallback !== NONE) moveMus(turn, [unit], [chosen ? choice : fallback], 'redeployment', { chosen });
    else if (convoys[from] === 0) idle.push(unit);
  }
  if (idle.length === 0) return;
  const wasted = idle.filter((unit) => paid[unit]);
  turn.log?.push({ type: 'stood-down', units: unitIds(setup, idle), paid: unitIds(setup, wasted) });
  for (const unit of idle) {
    setStatus(state, state.units[unit], false);
    paid[unit] = false;
  }
}

function ignoreChoice(turn: Turn, from: number, to: number, mustMove: boolean, unit = NONE): void {
  turn.log?.push({
    type: 'choice-ignored',
    side: unit === NONE ? 'orange' : 'red',
    unit: unit === NONE ? undefined : turn.setup.units[unit].id,
    from: spaceId(turn, from),
    to: spaceId(turn, to),
    mustMove,
  });
}

/** IFs stay only at a Base, in the stronghold or in a sanctuary (J13, J15). */
function ifsMustLeave(setup: Setup, state: State, space: number): boolean {
  const { kind, stronghold } = setup.spaces[space];
  return kind !== 'sanctuary' && !stronghold && state.spaces[space].bases === 0 && state.spaces[space].ifs > 0;
}

/** Whether IFs may redeploy to a space (J14). */
function isHaven(setup: Setup, state: State, space: number): boolean {
  const { control, bases } = state.spaces[space];
  return setup.spaces[space].kind === 'sanctuary' || (control === 'orange' && bases > 0);
}

/** The provinces that can be reached from a space, and then the sanctuaries: the nearest first, ties in campaign order. */
const refugesFrom = memoizePerSpace(({ spaces, provinces, sanctuaries }, from) => {
  const distances = distancesFrom(from, spaces.length, (each) => spaces[each].adjacent);
  return [provinces, sanctuaries].flatMap((some) =>
    some.filter((space) => distances[space] >= 0).sort((a, b) => distances[a] - distances[b]),
  );
});

/** Where the IFs of a space go if ORANGE does not choose, or NONE if no haven can be reached (J14). */
function ifDestination(setup: Setup, state: State, from: number): number {
  return refugesFrom(setup, from).find((space) => isHaven(setup, state, space)) ?? NONE;
}

/** An MU, or the IFs of a space, that must redeploy and have somewhere to go. */
export interface Redeployer {
  /** The MU, or the space: what a `redeploy` is keyed by. */
  key: number;
  from: number;
  choices: number[];
  /** Where it goes if its side does not choose, or NONE. */
  fallback: number;
}

export function redeployers({ setup, state }: Pick<Turn, 'setup' | 'state'>, side: Side): Redeployer[] {
  if (side === 'orange') {
    const choices = [...setup.spaces.keys()].filter((space) => isHaven(setup, state, space));
    return [...setup.spaces.keys()]
      .filter((from) => ifsMustLeave(setup, state, from) && choices.length > 0)
      .map((from) => ({ key: from, from, choices, fallback: ifDestination(setup, state, from) }));
  }
  const convoys = convoyCounts(state);
  return state.units.flatMap(({ at: from }, key) => {
    const fallback = from === NONE ? NONE : muDestination(setup, state, convoys, from);
    if (fallback === NONE) return [];
    return { key, from, choices: setup.spaces[from].adjacent.filter((to) => convoys[to] > 0), fallback };
  });
}

export function redeployIfs(turn: Turn): void {
  beginStep(turn, 'orange-redeployment');
  const { setup, state } = turn;
  for (let from = 0; from < state.spaces.length; from++) {
    const space = state.spaces[from];
    const choice = choiceFor(turn.orders.orange.redeploy, from);
    const mustMove = ifsMustLeave(setup, state, from);
    const chosen = mustMove && choice !== NONE && isHaven(setup, state, choice);
    if (choice !== NONE && !chosen) ignoreChoice(turn, from, choice, mustMove);
    if (!mustMove) continue;
    const to = chosen ? choice : ifDestination(setup, state, from);
    if (to === NONE) {
      turn.log?.push({ type: 'stranded', space: spaceId(turn, from) });
      continue;
    }
    const group = copyGroup(space);
    depart(turn, from, to, group, { by: 'redeployment', chosen });
    arrive(turn, to, group);
  }
}
