import type { Obstacle } from '../events';
import { armsOf, known, sideOf } from '../rules/figures';
import { useOpticAndTorch } from '../rules/firing';
import { testInjury } from '../rules/injury';
import { lineTo } from '../rules/measuring';
import { raiseMeter } from '../rules/meter';
import { spotModifiers } from '../rules/modifiers';
import { type Activation, afford, pay, rollCheck } from '../rules/round';
import { SPOTTING } from '../rules/values';
import { anyone, declareAction, figure, minorPrice, optic, torch } from './terms';
import type { Declared } from './types';

function take(activation: Activation, order: Declared): Obstacle | undefined {
  const { round, card, action, sought, spotted } = activation;
  const { target } = order;
  const enemy = sideOf(round, target) !== card.side;
  const level = SPOTTING[known(round.state.figures, target).level];
  const free = enemy && level.firstFree && !sought.has(target);
  const price = enemy ? level.ap : round.setup.rules['minor-ap'];
  const cost = free ? 0 : price;
  const short = afford(activation, cost);
  if (short) return short;
  const line = lineTo(round, action, card.id, target);
  if (!line) return { reason: 'no-sight', other: target };

  const modifiers = spotModifiers(
    activation,
    target,
    line,
    useOpticAndTorch(activation, order, armsOf(round, card.id)),
  );
  const passed = rollCheck(round, card.id, { name: `spot-${action}`, skill: 'spot', modifiers }, (check) => ({
    type: 'spot',
    ...pay(activation, cost),
    target,
    range: line.range,
    free,
    check,
  }));
  sought.add(target);
  if (!passed) return undefined;
  spotted.set(target, cost);
  if (enemy) raiseMeter(round, target);
  testInjury(round, target, `-by-${action}`);
  return undefined;
}

const slots = { figure, target: anyone, optic, torch };

export const spot = declareAction('spot', {
  shapes: [{ sentence: '{figure} SPOT {target} [through {optic}] [{torch}]', slots, short: 'target' }],
  price: () => '1 AP; 2 on a Covert figure; the first on a Confirmed or Engaged one is free',
  take,
});

export const assess = declareAction('assess', {
  shapes: [{ sentence: '{figure} ASSESS {target} [through {optic}] [{torch}]', slots, short: 'target' }],
  price: (scene) => `another word for SPOT, which tests injury tokens; ${minorPrice(scene)} on a friend`,
  take,
});
