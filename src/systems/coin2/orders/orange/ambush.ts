import { oneOfWords, range } from '../../../../core/orders/terms';
import { counted } from '../../../../core/words';
import type { Reason } from '../../events';
import { declare } from '../../rules/battles/pending';
import { total } from '../../rules/irregulars';
import { isProvince, NONE } from '../../rules/setup';
import { convoyAt } from '../../rules/state';
import type { Turn } from '../../rules/turn';
import { admit, type Operation, operation } from '../operation';
import { SPACE, someIfs } from '../terms';
import type { OrangeOrderOf } from '../types';
import { ALL } from '../types';

/** Hidden IFs ambush an ACTIVE MU or a Convoy in their province (D15, I18). */
export function checkAmbush(turn: Turn, space: number, target: 'mu' | 'convoy'): Reason | undefined {
  const there = turn.state.spaces[space];
  if (!isProvince(turn.setup, space)) return 'not-province';
  if (total(there.underground) === 0) return 'no-underground-if';
  if (target === 'mu') return there.activeSp > 0 ? undefined : 'no-active-mu';
  return convoyAt(turn.state, space) ? undefined : 'no-convoy';
}

const TARGET = oneOfWords('target', {
  mu: ['an MU', 'MUs', 'unit', 'units', 'RED MU', 'RED unit'],
  convoy: ['a Convoy', 'Convoys', 'RED Convoy'],
});

const AMBUSHERS = someIfs('underground|hidden', (count) =>
  count === ALL ? 'every UNDERGROUND IF' : counted(count, 'UNDERGROUND IF'),
);

function check(turn: Turn, space: number): Reason | undefined {
  return checkAmbush(turn, space, 'mu') && checkAmbush(turn, space, 'convoy');
}

export const ambush: Operation<OrangeOrderOf<'ambush'>> = operation({
  kind: 'ambush',
  shapes: [
    {
      sentence: 'AMBUSH {target} in {space} [with {with}]',
      slots: {
        space: { one: SPACE, key: 'in', prompt: 'Where?', allows: (turn, space) => !check(turn, space) },
        target: {
          one: TARGET,
          prompt: 'What is the target?',
          leads: ['against', 'on', 'of', 'vs', 'vs.', 'target', 'targeting', 'target is'],
          allows: (turn, target, { space }) => !checkAmbush(turn, space, target),
        },
        with: {
          one: AMBUSHERS,
          absent: ALL,
          prompt: 'With how many? Left out, all the UNDERGROUND IFs there take part.',
          leads: [''],
          among: ({ state }, { space }) => range(1, total(state.spaces[space].underground)),
        },
      },
    },
  ],
  attacks: true,
  cost: (rules) => rules.costs.ambush,
  check,

  run(turn, { space, target, with: ambushers }) {
    const cost = ambush.cost(turn.rules);
    if (!admit(turn, space, ambushers === 0 ? 'none-asked' : checkAmbush(turn, space, target), cost)) return false;
    declare(turn, target === 'mu' ? 'ambush-mu' : 'ambush-convoy', space, cost, NONE, ambushers);
    return true;
  },
});
