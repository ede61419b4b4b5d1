import type { Obstacle } from '../events';
import { enemyWatching } from '../rules/bystanders';
import { isDetected } from '../rules/figures';
import { type Activation, afford, pay } from '../rules/round';
import { apText, declareAction, figure } from './terms';
import type { ActionOf } from './types';

/** The "specific actions" that lead back to Hidden and Covert. */
function take(activation: Activation, { kind }: ActionOf<'hide' | 'blend-in'>): Obstacle | undefined {
  const { round, card, figure, action } = activation;
  const level = kind === 'hide' ? 'hidden' : 'covert';
  const cost = round.setup.rules[`${kind}-ap`];
  if (figure.level === level) return { reason: 'already', level };
  if (isDetected(figure)) return { reason: 'known', level: figure.level };
  const short = afford(activation, cost);
  if (short) return short;
  const other = enemyWatching(round, action, card.id);
  if (other !== undefined) return { reason: 'seen', other };
  figure.level = level;
  round.events.push({ type: kind, ...pay(activation, cost) });
  return undefined;
}

export const hide = declareAction('hide', {
  shapes: [{ sentence: '{figure} HIDE', slots: { figure } }],
  price: ({ setup }) => apText(setup.rules['hide-ap']),
  take,
});

export const blendIn = declareAction('blend-in', {
  shapes: [{ sentence: '{figure} BLEND IN', slots: { figure } }],
  price: ({ setup }) => apText(setup.rules['blend-in-ap']),
  take,
});
