import { armsOf, known, sideOf } from '../figures';
import { testInjury } from '../injury';
import { raiseMeter } from '../meter';
import { spotModifiers } from '../modifiers';
import { type Activation, type Attempt, afford, pay, rollCheck } from '../round';
import { lineBetween } from '../sight';
import { SPOTTING } from '../tables';
import type { ActionOf } from '../types';
import { declare } from './declare';

export function spot(activation: Activation, order: ActionOf<'spot'>): Attempt {
  const { round, card, action, spotted } = activation;
  const { target } = order;
  const line = lineBetween(round.state, card.id, target);
  if (!line) return { why: 'no-sight', other: target };
  const enemy = sideOf(round, target) !== card.side;
  const level = SPOTTING[known(round.state.figures, target).level];
  const free = enemy && level.firstFree && !spotted.has(target);
  const price = enemy ? level.ap : round.setup.rules['minor-ap'];
  const cost = free ? 0 : price;
  const short = afford(activation, cost);
  if (short) return short;

  const optic = declare(activation, order, armsOf(round, card.id));
  const passed = rollCheck(
    round,
    card.id,
    { name: `spot-${action}`, skill: 'spot', modifiers: spotModifiers(activation, target, line, optic) },
    (check) => ({ type: 'spot', ...pay(activation, cost), target, range: line.range, free, check }),
  );
  spotted.set(target, passed || spotted.get(target) === true);
  if (!passed) return undefined;
  if (enemy) raiseMeter(round, target);
  testInjury(round, target, `-by-${action}`);
  return undefined;
}
