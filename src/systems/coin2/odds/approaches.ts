import type { Position } from '../../../core/turn';
import { carryOut } from '../orders';
import { moversAt } from '../orders/red/movers';
import { clearDestinations } from '../orders/red/routes';
import { type OrangeOrder, onlyThese, type RedOrder } from '../orders/types';
import { copyGroup, type Group, subtractGroup } from '../rules/irregulars';
import { copyState, recomputeTallies } from '../rules/position';
import { hasRun, startTurn } from '../rules/turn';
import { NONE, PHASES, type Side } from '../rules/values';
import type { Coin2, Setup, State } from '../types';

/** A force on its way, one order a phase, while the other side stands still. */
export interface Approach {
  /** The spaces where it has stood, from its origin on. */
  route: readonly number[];
  rp: number;
  /** The MUs or the IFs that have come this far. A rearguard is no longer among them. */
  force: readonly number[] | Group;
  state: State;
}

/** Each stack of IFs; MUs in parties that one order can move, the strongest first. */
function forcesOf({ setup, state }: Position<Coin2>, side: Side, space: number): Approach['force'][] {
  if (side === 'orange') return state.spaces[space].ifs > 0 ? [copyGroup(state.spaces[space])] : [];
  const size = setup.rules['mus-per-move'];
  return [false, true].flatMap((byAir) => {
    const movers = moversAt(startTurn(setup, state), space, byAir).sort(
      (a, b) => state.units[b].sp - state.units[a].sp,
    );
    return movers.flatMap((_, index) => (index % size === 0 ? [movers.slice(index, index + size)] : []));
  });
}

/** Orders worth trying. The engine decides which of them run. */
function movesOf(
  setup: Setup,
  force: Approach['force'],
  from: number,
  target: number,
): [number, RedOrder | OrangeOrder][] {
  if ('active' in force)
    return setup.spaces[from].adjacent.map((to) => [to, { kind: 'march', to, from: [{ space: from, group: force }] }]);
  if (setup.units[force[0]].airAssault) return [[target, { kind: 'air-lift', units: force, to: target }]];
  return clearDestinations(setup, from).map((to) => [to, { kind: 'march', units: force, convoy: NONE, to, via: [] }]);
}

/** Plays one move with unlimited RP. Returns undefined if nobody arrives. */
function step(
  setup: Setup,
  side: Side,
  before: Approach,
  to: number,
  order: RedOrder | OrangeOrder,
): Approach | undefined {
  const state = copyState(before.state);
  const lent = setup.rules['rp-cap'];
  state.rp[side] = lent;
  const turn = startTurn(setup, state, onlyThese(side, [order]));
  carryOut(turn, side, 1);
  if (!hasRun(turn, side, 1)) return undefined;
  recomputeTallies(setup, state);
  const arrived = { route: [...before.route, to], rp: before.rp + lent - state.rp[side], state };
  if ('active' in before.force) {
    const force = copyGroup(state.spaces[to]);
    subtractGroup(force, before.state.spaces[to]);
    return { ...arrived, force };
  }
  const force = before.force.filter((unit) => state.units[unit].at === to);
  return force.length > 0 ? { ...arrived, force } : undefined;
}

/** The way that takes fewest phases, and of those the cheapest. */
function quickest(setup: Setup, side: Side, start: Approach, target: number): Approach | undefined {
  const visited = new Set(start.route);
  let front = new Map([[start.route[0], start]]);
  for (let phase = 1; phase <= PHASES && !front.has(target); phase++) {
    const next = new Map<number, Approach>();
    for (const [from, approach] of front) {
      for (const [to, order] of movesOf(setup, approach.force, from, target)) {
        const moved = visited.has(to) ? undefined : step(setup, side, approach, to, order);
        if (moved && moved.rp < (next.get(to)?.rp ?? Number.POSITIVE_INFINITY)) next.set(to, moved);
      }
    }
    for (const space of next.keys()) visited.add(space);
    front = next;
  }
  return front.get(target);
}

/** Every force of a side that is in a space or can come to it this turn, the nearest first. */
export function approaches(position: Position<Coin2>, side: Side, target: number): Approach[] {
  const { setup, state } = position;
  return [...setup.spaces.keys()]
    .flatMap((from) =>
      forcesOf(position, side, from).flatMap(
        (force) => quickest(setup, side, { route: [from], rp: 0, force, state }, target) ?? [],
      ),
    )
    .sort((a, b) => a.route.length - b.route.length || a.rp - b.rp);
}
