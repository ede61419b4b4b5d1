import { declare } from '../../rules/battles/pending';
import { groupSize } from '../../rules/irregulars';
import { moveMus } from '../../rules/movement';
import { isAdjacent, NONE } from '../../rules/setup';
import type { Turn } from '../../rules/turn';
import { type Operation, pay, skip } from '../operation';
import type { RedOrderOf } from '../types';
import { checkReady, leaveRearguard } from './movers';
import { search } from './sweep';

function canLeave(turn: Turn, unit: number, to: number): boolean {
  if (turn.setup.units[unit].airAssault) return skip(turn, 'air-assault', NONE, unit);
  return leaveRearguard(turn, [unit], to).length > 0;
}

/** H3-H5. */
export const sortie: Operation<RedOrderOf<'sortie'>> = {
  cost: (rules) => rules.costs.sortie,
  check: (turn, space) => (turn.state.spaces[space].activeSp > 0 ? undefined : 'no-active-mu'),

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
    const meetsIfs = groupSize(state.spaces[space]) > 0;
    if (!moves && !meetsIfs) return skip(turn, 'nothing-to-do', space, unit);
    if (!pay(turn, sortie.cost(rules))) return false;
    if (moves) moveMus(turn, [unit], [to], 'sortie');
    search(turn, space, mu.sp, rules['sweep-sp']);
    if (meetsIfs) declare(turn, 'assault', space, 0, unit);
    return true;
  },
};
