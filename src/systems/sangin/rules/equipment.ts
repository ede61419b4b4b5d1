import type { Obstacle } from '../events';
import type { Declared } from '../orders/types';
import { type Arm, speedOf } from './figures';
import { torchOf } from './modifiers';
import type { Activation } from './round';
import { OPTICS, type Optic } from './values';

/** Switches on a declared torch and gives the optic that counts. The action goes ahead without what cannot be used. */
export function useOpticAndTorch(
  activation: Activation,
  { optic, torch }: Declared,
  arms: readonly Arm[],
): Optic | undefined {
  const { round, card, figure } = activation;
  if (torch && torchOf(card)) figure.lit = true;
  else if (torch) round.events.push({ type: 'unused', figure: card.id, what: 'torch', why: 'absent' });
  if (!optic) return undefined;
  const fitted = arms.some((arm) => arm.attachments.includes(optic));
  const moving = activation.moved || speedOf(round, figure) > 0;
  if (fitted && (!moving || OPTICS[optic].whileMoving)) return optic;
  round.events.push({ type: 'unused', figure: card.id, what: optic, why: fitted ? 'moving' : 'absent' });
  return undefined;
}

export function notAtHand(weapon: string | undefined): Obstacle {
  return weapon === undefined ? { reason: 'unarmed' } : { reason: 'not-carried', weapon };
}
