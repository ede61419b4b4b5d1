import { moveMus } from '../../rules/movement';
import { isProvince } from '../../rules/position';
import { type Operation, operation, pay, skip } from '../operation';
import { musElsewhere, ORIGIN, SPACE } from '../terms';
import type { RedOrderOf } from '../types';
import { moversSlot, pickMovers } from './movers';

/** Province to province at any range, with no leave-behind (G13). */
export const airLift: Operation<RedOrderOf<'air-lift'>> = operation({
  kind: 'air-lift',
  shapes: [
    {
      sentence: 'AIR LIFT {units} to {to}',
      slots: {
        units: moversSlot(true),
        to: {
          one: SPACE,
          prompt: 'Where to?',
          among: ({ setup }) => setup.provinces,
          allows: ({ state }, to, { units }) => to !== state.units[units[0]].at,
        },
      },
      extras: { from: ORIGIN },
    },
  ],
  settle: (turn, order, { from }) => musElsewhere(turn, order.units, from) ?? order,
  lesson: () => 'Flies air assault MUs to any province.',
  cost: (rules) => rules.costs['air-lift'],

  run(turn, { units, to }) {
    const movers = pickMovers(turn, units, true);
    if (movers.length === 0) return false;
    const from = turn.state.units[movers[0]].at;
    if (!isProvince(turn.setup, from)) return skip(turn, 'not-province', from);
    if (!isProvince(turn.setup, to)) return skip(turn, 'not-province', to);
    if (to === from) return skip(turn, 'already-there', to);
    if (!pay(turn, airLift.cost(turn.rules))) return false;
    moveMus(turn, movers, [to], 'air-lift');
    return true;
  },
});
