import { oneOfWords, range } from '../../../../core/orders/terms';
import type { Reason } from '../../events';
import { declare } from '../../rules/battles/pending';
import type { ConvoyFate } from '../../rules/battles/rows';
import { total } from '../../rules/irregulars';
import { convoyAt, isProvince, removeConvoy } from '../../rules/position';
import { changeRp, logConvoy, type Turn } from '../../rules/turn';
import { NONE } from '../../rules/values';
import type { Convoy } from '../../types';
import { checkAndPay, type Operation, operation } from '../operation';
import { hiddenIfs, SPACE, someIfs } from '../terms';
import { ALL, type OrangeOrderOf } from '../types';

/** Hidden IFs ambush in their province (I18). */
function checkHiding(turn: Turn, space: number): Reason | undefined {
  if (!isProvince(turn.setup, space)) return 'not-province';
  return total(turn.state.spaces[space].underground) > 0 ? undefined : 'no-underground-if';
}

/** Their target is an ACTIVE MU or a Convoy (D15). */
function checkTarget({ state }: Turn, space: number, target: 'mu' | 'convoy'): Reason | undefined {
  if (target === 'mu') return state.spaces[space].activeSp > 0 ? undefined : 'no-active-mu';
  return convoyAt(state, space) ? undefined : 'no-convoy';
}

const TARGET = oneOfWords('target', {
  mu: ['an MU', 'MUs', 'unit', 'units', 'RED MU', 'RED unit'],
  convoy: ['a Convoy', 'Convoys', 'RED Convoy'],
});

const AMBUSHERS = someIfs('underground|hidden', hiddenIfs);

function isOpen(turn: Turn, space: number): boolean {
  return !checkHiding(turn, space) && !(checkTarget(turn, space, 'mu') && checkTarget(turn, space, 'convoy'));
}

export const ambush: Operation<OrangeOrderOf<'ambush'>> = operation({
  kind: 'ambush',
  shapes: [
    {
      sentence: 'AMBUSH {target} in {space} [with {with}]',
      slots: {
        space: { one: SPACE, key: 'in', prompt: 'Where?', allows: isOpen },
        target: {
          one: TARGET,
          prompt: 'What is the target?',
          leads: ['against', 'on', 'of', 'vs', 'vs.', 'target', 'targeting', 'target is'],
          allows: (turn, target, { space }) => !checkTarget(turn, space, target),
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
  lesson: () => 'Attacks one MU, or a Convoy, with UNDERGROUND IFs.',
  cost: (rules) => rules.costs.ambush,

  run(turn, { space, target, with: ambushers }) {
    const cost = ambush.cost(turn.rules);
    const reason = ambushers === 0 ? 'none-asked' : (checkHiding(turn, space) ?? checkTarget(turn, space, target));
    if (!checkAndPay(turn, space, reason, cost)) return false;
    declare(turn, target === 'mu' ? 'ambush-mu' : 'ambush-convoy', space, cost, NONE, ambushers);
    return true;
  },
});

/** A Convoy depleted twice is destroyed, and ORANGE gains even from one that gets away (F2, F3). */
export function raidConvoy(turn: Turn, convoy: Convoy, fate: ConvoyFate, loot: number): void {
  const wasDepleted = convoy.depleted;
  if (fate === 'destroyed' || (fate === 'depleted' && wasDepleted)) removeConvoy(turn.state, convoy);
  else if (fate === 'depleted') convoy.depleted = true;
  logConvoy(turn, convoy, fate, wasDepleted);
  const { income } = turn.rules;
  const rp = fate === 'unharmed' ? loot : income[fate === 'depleted' ? 'convoy-depleted' : 'convoy-destroyed'];
  if (rp > 0) changeRp(turn, 'orange', rp, 'ambush');
}
