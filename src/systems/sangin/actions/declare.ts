import type { Reason } from '../events';
import { type Arm, speedOf } from '../figures';
import { torchOf } from '../modifiers';
import type { Activation, Attempt } from '../round';
import { lineBetween } from '../sight';
import { OPTICS, type Optic } from '../tables';
import type { Declared } from '../types';

/** Switches on a declared torch and gives the optic that counts. The action goes ahead without what cannot be used. */
export function declare(activation: Activation, { optic, torch }: Declared, arms: readonly Arm[]): Optic | undefined {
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

export function withinReach({ round, card }: Activation, other: string): Attempt {
  const { reach } = round.setup.rules;
  const line = lineBetween(round.state, card.id, other);
  if (!line) return { why: 'no-sight', other };
  return line.range > reach ? { why: 'out-of-reach', other, range: line.range, reach } : undefined;
}

export function notAtHand(weapon: string | undefined): Reason {
  return weapon === undefined ? { why: 'unarmed' } : { why: 'not-carried', weapon };
}
