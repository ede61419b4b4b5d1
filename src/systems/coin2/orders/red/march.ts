import { moveMus } from '../../rules/movement';
import { isProvince, NONE } from '../../rules/setup';
import { convoyAt, convoyId } from '../../rules/state';
import { spaceId, type Turn } from '../../rules/turn';
import { type Operation, pay, skip } from '../operation';
import type { RedOrderOf } from '../types';
import { leaveRearguard, moversAt, pickMovers } from './movers';
import { breakIn, findRoute, haltingStep } from './routes';

type Order = RedOrderOf<'march'>;

export const march: Operation<Order> = {
  cost: (rules) => rules.costs['red-march'],
  check: (turn, space) =>
    moversAt(turn, space, false).length > 0 || convoyAt(turn.state, space) ? undefined : 'no-active-mu',
  run: (turn, order) => (order.convoy === NONE ? marchMus(turn, order) : marchConvoy(turn, order)),
};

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
  moveMus(turn, movers, route, 'march', stop === order.to ? undefined : order.to);
  return true;
}

/** F5-F7. */
function marchConvoy(turn: Turn, order: Order): boolean {
  const convoy = turn.state.convoys.find(({ number }) => number === order.convoy);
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
