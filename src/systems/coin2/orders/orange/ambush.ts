import type { Reason } from '../../events';
import { declare } from '../../rules/battles/pending';
import { total } from '../../rules/irregulars';
import { isProvince, NONE } from '../../rules/setup';
import { convoyAt } from '../../rules/state';
import type { Turn } from '../../rules/turn';
import { admit, type Operation } from '../operation';
import type { OrangeOrderOf } from '../types';

/** D15, I18. */
export function checkAmbush(turn: Turn, space: number, target: 'mu' | 'convoy'): Reason | undefined {
  const there = turn.state.spaces[space];
  if (!isProvince(turn.setup, space)) return 'not-province';
  if (total(there.underground) === 0) return 'no-underground-if';
  if (target === 'mu') return there.activeSp > 0 ? undefined : 'no-active-mu';
  return convoyAt(turn.state, space) ? undefined : 'no-convoy';
}

export const ambush: Operation<OrangeOrderOf<'ambush'>> = {
  cost: (rules) => rules.costs.ambush,
  check: (turn, space) => checkAmbush(turn, space, 'mu') && checkAmbush(turn, space, 'convoy'),

  run(turn, { space, target, with: ambushers }) {
    const cost = ambush.cost(turn.rules);
    if (!admit(turn, space, ambushers === 0 ? 'none-asked' : checkAmbush(turn, space, target), cost)) return false;
    declare(turn, target === 'mu' ? 'ambush-mu' : 'ambush-convoy', space, cost, NONE, ambushers);
    return true;
  },
};
