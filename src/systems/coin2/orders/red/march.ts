import type { Shape, Values } from '../../../../core/orders/form';
import { moveMus } from '../../rules/movement';
import { convoyId, isAdjacent, isProvince, numberedConvoy } from '../../rules/position';
import { spaceId, type Turn } from '../../rules/turn';
import { NONE } from '../../rules/values';
import { type Operation, operation, pay, skip } from '../operation';
import { CONVOY, elsewhere, LOC, musElsewhere, ORIGIN, SPACE } from '../terms';
import type { RedOrderOf } from '../types';
import { leaveRearguard, moversSlot, pickMovers } from './movers';
import { breakIn, findRoute, haltingStep, marchDestinations } from './routes';

type Order = RedOrderOf<'march'>;

function originOf({ state }: Turn, { units, convoy }: Order): number {
  if (convoy === NONE) return state.units[units[0]].at;
  return numberedConvoy(state, convoy)?.at ?? NONE;
}

const WAY: Pick<Shape<Turn, Order>['slots'], 'to' | 'via'> = {
  to: {
    one: SPACE,
    prompt: 'Where to?',
    among(turn, order) {
      const from = originOf(turn, order);
      return from === NONE ? [] : marchDestinations(turn.setup, turn.state, from);
    },
    allows: ({ setup }, to, { convoy }) => convoy === NONE || isProvince(setup, to),
  },
  via: {
    many: LOC,
    route: true,
    leads: ['using'],
    prompt: 'Along which LoCs? Left out, the rules choose the shortest way.',
    allows(turn, loc, order) {
      const from = order.via.at(-1) ?? originOf(turn, order);
      return from !== NONE && loc !== order.to && isAdjacent(turn.setup, from, loc);
    },
  },
};

function settle(turn: Turn, order: Order, { from }: Values): Order | string {
  const origin = originOf(turn, order);
  const start = turn.setup.spaces[origin];
  if (order.via[0] === origin && start.kind !== 'loc')
    return `The MARCH starts in ${start.name}. Take that out of its route.`;
  const convoy = order.convoy === NONE ? undefined : elsewhere(turn, `Convoy ${convoyId(order.convoy)}`, origin, from);
  return (
    convoy ??
    musElsewhere(turn, order.units, from) ?? { ...order, via: order.via.slice(Number(order.via[0] === origin)) }
  );
}

export const march: Operation<Order> = operation({
  kind: 'march',
  shapes: [
    {
      sentence: 'MARCH {units} to {to} [via {via}]',
      label: 'MUs',
      slots: { units: moversSlot(false), convoy: { fixed: NONE }, ...WAY },
      extras: { from: ORIGIN },
    },
    {
      sentence: 'MARCH Convoy {convoy} to {to} [via {via}]',
      label: 'A Convoy',
      slots: { units: { fixed: [] }, convoy: { one: CONVOY, prompt: 'Which Convoy?' }, ...WAY },
      extras: { from: ORIGIN },
    },
  ],
  unclear: 'A MARCH moves MUs or one Convoy, never both. Say who moves, with either "units: [...]" or "convoy: C1".',
  settle,
  lesson: (rules) =>
    `Moves up to ${rules['mus-per-move']} MUs, or a Convoy, to the next space or any distance by road (LoC).`,
  cost: (rules) => rules.costs['red-march'],
  run: (turn, order) => (order.convoy === NONE ? marchMus(turn, order) : marchConvoy(turn, order)),
});

/** The whole route as ordered, or false with the reason logged. */
function plotRoute(turn: Turn, from: number, { to, via }: Order): number[] | false {
  const { setup, state } = turn;
  if (to === from) return skip(turn, 'already-there', to);
  if (setup.spaces[to].kind === 'sanctuary') return skip(turn, 'sanctuary', to);
  if (via.length === 0) return findRoute(setup, state, from, to) ?? skip(turn, 'no-route', to);
  const route = [...via, to];
  const broken = breakIn(setup, from, route);
  return broken === NONE ? route : skip(turn, 'broken-route', broken);
}

function marchMus(turn: Turn, order: Order): boolean {
  const movers = pickMovers(turn, order.units, false);
  if (movers.length === 0) return false;
  const from = turn.state.units[movers[0]].at;
  const route = plotRoute(turn, from, order);
  if (!route) return false;
  route.length = haltingStep(turn.state, route) + 1;
  const stop = route[route.length - 1];
  if (stop === from) return skip(turn, 'stopped-at-origin', from);
  if (leaveRearguard(turn, movers, stop).length === 0 || !pay(turn, march.cost(turn.rules))) return false;
  moveMus(turn, movers, route, 'march', { shortOf: stop === order.to ? undefined : spaceId(turn, order.to) });
  return true;
}

/** A Convoy goes all the way, to a province, or not at all (F5-F7). */
function marchConvoy(turn: Turn, order: Order): boolean {
  const convoy = numberedConvoy(turn.state, order.convoy);
  if (!convoy) return skip(turn, 'convoy-gone', NONE, NONE, order.convoy);
  const route = plotRoute(turn, convoy.at, order);
  if (!route) return false;
  if (!isProvince(turn.setup, order.to)) return skip(turn, 'convoy-to-loc', order.to, NONE, order.convoy);
  const stop = route[haltingStep(turn.state, route)];
  if (stop !== order.to) return skip(turn, 'convoy-blocked', stop, NONE, order.convoy);
  if (!pay(turn, march.cost(turn.rules))) return false;
  turn.log?.push({
    type: 'moved',
    side: 'red',
    by: 'march',
    through: [convoy.at, ...route].map((space) => spaceId(turn, space)),
    convoy: convoyId(convoy.number),
  });
  convoy.at = order.to;
  return true;
}
