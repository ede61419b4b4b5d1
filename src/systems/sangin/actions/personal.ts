import { boundSuppression, postureAt } from '../figures';
import { type Activation, type Attempt, afford, pay } from '../round';
import { enemyWatching } from '../sight';
import { recover } from '../suppression';
import { LEVELS } from '../tables';

export function aim(activation: Activation): Attempt {
  const cost = activation.round.setup.rules['minor-ap'];
  const refusal: Attempt = activation.aimed ? { why: 'aimed' } : afford(activation, cost);
  if (refusal) return refusal;
  activation.aimed = true;
  activation.round.events.push({ type: 'aim', ...pay(activation, cost) });
  return undefined;
}

export function takeBreath(activation: Activation): Attempt {
  const { round, card, figure } = activation;
  const cost = round.setup.rules['minor-ap'];
  const calm = figure.suppression === boundSuppression(round.setup.rules, figure.wound, 0);
  const refusal: Attempt = calm ? { why: 'calm' } : afford(activation, cost);
  if (refusal) return refusal;
  round.events.push({ type: 'recover', ...pay(activation, cost) });
  recover(round, card.id);
  return undefined;
}

export function spendTempo(activation: Activation): Attempt {
  const { round, figure } = activation;
  if (postureAt(figure.suppression) === 'pinned') return { why: 'posture', posture: 'pinned' };
  if (figure.tempo === 0) return { why: 'no-tempo' };
  const ap = round.setup.rules['tempo-ap'];
  figure.tempo -= 1;
  activation.ap += ap;
  round.events.push({ type: 'spend-tempo', ...pay(activation, 0), ap, tempo: figure.tempo });
  return undefined;
}

/** The "specific actions" that lead back to Hidden and Covert. */
export function vanish(activation: Activation, type: 'hide' | 'blend-in'): Attempt {
  const { round, card, figure } = activation;
  const level = type === 'hide' ? 'hidden' : 'covert';
  const cost = round.setup.rules[`${type}-ap`];
  if (figure.level === level) return { why: 'already', level };
  if (LEVELS.indexOf(figure.level) > LEVELS.indexOf('undetected')) return { why: 'known', level: figure.level };
  const other = enemyWatching(round, card.id);
  const refusal: Attempt = other === undefined ? afford(activation, cost) : { why: 'seen', other };
  if (refusal) return refusal;
  figure.level = level;
  round.events.push({ type, ...pay(activation, cost) });
  return undefined;
}
