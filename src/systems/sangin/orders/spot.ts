import type { Obstacle } from '../events';
import { armsOf, known, sideOf } from '../rules/figures';
import { takeUp, useOpticAndTorch } from '../rules/firing';
import { testInjury } from '../rules/injury';
import { survey } from '../rules/measuring';
import { raiseMeter } from '../rules/meter';
import { spotModifiers } from '../rules/modifiers';
import { type Activation, afford, isMove, pay, rollCheck } from '../rules/round';
import { SPOTTING } from '../rules/values';
import type { Weapon } from '../rules/weapons';
import { anyone, declareAction, figure, minorPrice, optic, torch } from './terms';
import type { Declared } from './types';

/** The shot at `target` that is to follow this check before the figure moves, if there is one. */
function shotAhead(activation: Activation, target: string): { name: string; weapon: Weapon } | undefined {
  const [name, next] =
    activation.ahead.find(([, each]) => isMove(each) || (each.kind === 'shoot' && each.target === target)) ?? [];
  const readied = next?.kind === 'shoot' && takeUp(activation, next);
  return name && readied && 'arm' in readied ? { name, weapon: readied.weapon } : undefined;
}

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
  const shot = shotAhead(activation, target);
  const rolls = [`spot-${action}`, ...(shot ? [`shot-${shot.name}`] : [])];
  const line = survey(activation, action, { target, isSpot: true, weapon: shot?.weapon, rolls, modified: action });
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
