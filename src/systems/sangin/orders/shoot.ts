import type { Obstacle } from '../events';
import { known, outOfAction, sideOf } from '../rules/figures';
import { fire, takeUp, useOpticAndTorch } from '../rules/firing';
import { landShot } from '../rules/impact';
import { survey } from '../rules/measuring';
import { revealByAttack } from '../rules/meter';
import { shotModifiers } from '../rules/modifiers';
import { type Activation, afford, pay } from '../rules/round';
import { inSight } from '../rules/sight';
import { inRange, type Weapon } from '../rules/weapons';
import * as slot from './terms';

function whyNotTarget({ round, card, spotted }: Activation, other: string): Obstacle | undefined {
  const { rules } = round.setup;
  const { wound } = known(round.state.figures, other);
  if (inSight(round.state, card.id, other) === false) return { reason: 'no-sight', other };
  if (sideOf(round, other) === card.side) return { reason: 'not-enemy', other };
  if (wound === 'kia' || (outOfAction(wound) && !rules['fire-on-casualties']))
    return { reason: 'casualty', other, wound };
  return rules['spot-to-shoot'] && !spotted.has(other) ? { reason: 'not-spotted', other } : undefined;
}

/** The AP of the spot check count towards a weapon that takes a whole activation, or it could never fire (slow-weapons). */
function readiedBySpotting({ round, spotted, ap }: Activation, weapon: Weapon, target: string): number {
  const { rules } = round.setup;
  const isSlow = rules['spot-to-shoot'] && weapon.ap >= rules['action-points'];
  return isSlow && weapon.ap > ap ? Math.min(spotted.get(target) ?? 0, weapon.ap - ap) : 0;
}

export const shoot = slot.declareAction('shoot', {
  shapes: [
    {
      sentence: '{figure} SHOOT at {target} [with {weapon}] [{suppressive}] [through {optic}] [{torch}]',
      slots: {
        figure: slot.figure,
        target: slot.enemy,
        weapon: { ...slot.weapon, leads: [''] },
        suppressive: slot.suppressive,
        optic: slot.optic,
        torch: slot.torch,
      },
      short: 'target',
    },
  ],
  price: ({ setup }) => `the weapon's AP${setup.rules['spot-to-shoot'] ? ', after a passed SPOT on the target' : ''}`,
  possible: ({ setup, earlier }) => !setup.rules['spot-to-shoot'] || earlier.length > 0,
  take(activation, order) {
    const { round, card, action } = activation;
    const { target } = order;
    const readied = takeUp(activation, order);
    if ('reason' in readied) return readied;
    const { arm, weapon } = readied;
    const spotting = readiedBySpotting(activation, weapon, target);
    const reason = whyNotTarget(activation, target) ?? afford(activation, weapon.ap - spotting);
    if (reason) return reason;
    const line = survey(activation, action, { target, weapon, rolls: [`shot-${action}`], modified: action });
    if (!line) return { reason: 'no-sight', other: target };
    const { range } = line;
    if (range !== undefined && !inRange(weapon, range)) return { reason: 'out-of-range', weapon: weapon.id, range };

    const optic = useOpticAndTorch(activation, order, [arm]);
    const hit = fire(activation, readied, shotModifiers(activation, target, line, weapon, optic), (check) => ({
      type: 'shot',
      ...pay(activation, weapon.ap - spotting),
      target,
      weapon: weapon.id,
      range,
      ...(spotting > 0 && { readied: spotting }),
      check,
    }));
    if (spotting > 0) activation.spotted.set(target, 0);
    landShot(activation, { target, line, range, weapon, optic, hit });
    revealByAttack(round, card.id);
    return undefined;
  },
});
