import { memoize } from '../../../core/collections';
import { declareOrder, type Form } from '../../../core/orders/form';
import { oneOfWords } from '../../../core/orders/terms';
import { beforeRedeployment } from '../rules/forecast';
import { type Redeployer, redeployers } from '../rules/redeployment';
import type { Turn } from '../rules/turn';
import { isPropagandaDue, type Side } from '../rules/values';
import { MU, SPACE } from './terms';

export type Redeploy = { kind: 'redeploy'; mover: number; to: number } | { kind: 'redeploy-later'; when: 'later' };

/** Who would have to move, and where they could go, if nothing more were ordered. */
const redeployersAfter = memoize(({ setup, state: now, side }: Turn): Redeployer[] => {
  const state = beforeRedeployment(setup, now, side);
  return state ? redeployers({ setup, state }, side) : [];
});

const possible = ({ rules, state }: Turn): boolean => isPropagandaDue(rules, state.turn);

export function redeploy(side: Side): Form {
  return declareOrder<Turn, Extract<Redeploy, { kind: 'redeploy' }>>({
    kind: 'redeploy',
    at: 'redeploy.{mover}',
    shapes: [
      {
        sentence: side === 'red' ? 'REDEPLOY {mover} to {to}' : 'REDEPLOY from {mover} to {to}',
        slots: {
          mover: {
            one: side === 'red' ? MU : SPACE,
            prompt: side === 'red' ? 'Which MU?' : 'The IFs of which space?',
            leads: side === 'red' ? [] : ['IFs in', 'the IFs in', 'IFs from', 'the IFs from', 'IFs on', 'the IFs on'],
            among: (scene) => redeployersAfter(scene).map(({ key }) => key),
          },
          to: {
            one: SPACE,
            prompt: 'Where to?',
            among: (scene, { mover }) => redeployersAfter(scene).find(({ key }) => key === mover)?.choices ?? [],
          },
        },
      },
    ],
    price: () => 'free, in a Propaganda Turn; without it the rules choose',
    possible,
  });
}

const LATER = oneOfWords('choice', {
  later: ['later', 'decide later', 'to be decided later', 'to follow', 'in mid-turn'],
});

export const redeployLater = declareOrder<Turn, Extract<Redeploy, { kind: 'redeploy-later' }>>({
  kind: 'redeploy-later',
  at: 'redeploy',
  shapes: [{ sentence: 'REDEPLOY {when}', slots: { when: { one: LATER, prompt: 'When do you choose?' } } }],
  price: () => 'the umpire asks you in mid-turn',
  possible,
});
