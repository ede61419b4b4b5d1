import { flag } from '../../../../core/orders/terms';
import { moveMus } from '../../rules/movement';
import { isAdjacent } from '../../rules/position';
import type { Turn } from '../../rules/turn';
import { NONE } from '../../rules/values';
import { type Operation, operation, pay, skip } from '../operation';
import { MU, musElsewhere, SPACE } from '../terms';
import type { RedOrderOf } from '../types';
import { declareFreeAssault } from './assault';
import { checkReady, leaveRearguard } from './movers';
import { search } from './sweep';

function canLeave(turn: Turn, unit: number, to: number): boolean {
  if (turn.setup.units[unit].airAssault) return skip(turn, 'air-assault', NONE, unit);
  return leaveRearguard(turn, [unit], to).length > 0;
}

/** One MU may move one space, and then searches and assaults alone (H3-H5). */
export const sortie: Operation<RedOrderOf<'sortie'>> = operation({
  kind: 'sortie',
  shapes: [
    {
      sentence: 'SORTIE by {unit} [to {to}]',
      slots: {
        unit: { one: MU, prompt: 'By which MU?', allows: (turn, unit) => !checkReady(turn, unit) },
        to: {
          one: SPACE,
          absent: NONE,
          prompt: 'Where to? Left out, it stays where it stands.',
          leads: [''],
          often: 0.8,
          among: ({ setup, state }, { unit }) => setup.spaces[state.units[unit].at]?.adjacent ?? [],
          allows: ({ setup }, to, { unit }) => setup.spaces[to].kind !== 'sanctuary' && !setup.units[unit].airAssault,
        },
      },
      extras: {
        from: { one: SPACE, leads: ['from', 'out of', ''] },
        place: { one: SPACE, leads: ['in', 'on', 'at'] },
        stays: {
          one: flag('where it stands', 'where it is', 'in place', 'stays put', 'staying put', 'no move'),
          leads: [''],
        },
      },
    },
  ],
  settle(turn, order, { from, place, stays }) {
    if (stays && order.to !== NONE) return 'This SORTIE both stays and moves. Say which.';
    return musElsewhere(turn, [order.unit], from) ?? musElsewhere(turn, [order.unit], place) ?? order;
  },
  attacks: true,
  lesson: () => 'Lets one MU move a step, search for IFs and attack them alone.',
  cost: (rules) => rules.costs.sortie,

  run(turn, { unit, to }) {
    const { setup, state, rules } = turn;
    const mu = state.units[unit];
    const unready = checkReady(turn, unit);
    if (unready) return skip(turn, unready, NONE, unit);
    const leaves = to !== NONE && to !== mu.at;
    if (leaves && setup.spaces[to].kind === 'sanctuary') return skip(turn, 'sanctuary', to);
    if (leaves && !isAdjacent(setup, mu.at, to)) return skip(turn, 'not-adjacent', to, unit);
    const moves = leaves && canLeave(turn, unit, to);
    const space = moves ? to : mu.at;
    const meetsIfs = state.spaces[space].ifs > 0;
    if (!moves && !meetsIfs) return skip(turn, 'nothing-to-do', space, unit);
    if (!pay(turn, sortie.cost(rules))) return false;
    if (moves) moveMus(turn, [unit], [to], 'sortie');
    search(turn, space, mu.sp, rules['sweep-sp']);
    if (meetsIfs) declareFreeAssault(turn, space, unit);
    return true;
  },
});
