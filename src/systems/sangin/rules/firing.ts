/** The use of weapons, optics and torches, which several actions share. */

import type { Check, Event, Modifier, Obstacle } from '../events';
import type { Declared, Fired } from '../orders/types';
import { type Arm, armsOf, shotsLeft, speedOf } from './figures';
import { ruled, torchOf } from './modifiers';
import { type Activation, rollCheck } from './round';
import { OPTICS, type Optic } from './values';
import { SUPPRESSIVE, type Weapon } from './weapons';

/** The weapon that an order means, and the row of the table by which it is fired. */
interface Readied {
  arm: Arm;
  weapon: Weapon;
}

export function takeUp({ round, card, figure }: Activation, order: Fired): Readied | Obstacle {
  const arm = armsOf(round, card.id).find(({ weapon }) => order.weapon === undefined || weapon.id === order.weapon);
  if (!arm) return notAtHand(order.weapon);
  const { id } = arm.weapon;
  const weapon = order.suppressive ? round.setup.weapons.get(id + SUPPRESSIVE) : arm.weapon;
  if (!weapon) return { reason: 'no-role', weapon: id };
  if (figure.seat?.role === 'driver' && speedOf(round, figure) > 0)
    return { reason: 'moving', vehicle: figure.seat.vehicle };
  if (shotsLeft(round.setup.rules, arm) > 0) return { arm, weapon };
  return { reason: arm.weapon['single-shot'] ? 'used-up' : 'empty', weapon: id };
}

/** Rolls to hit, and marks the shot on the card. */
export function fire(
  activation: Activation,
  { arm, weapon }: Readied,
  others: Modifier[],
  event: (check: Check) => Event,
): boolean {
  const { round, card, figure, action } = activation;
  const { id } = arm.weapon;
  const modifiers = [ruled(round, 'aim', 'aimed', activation.aimed), ...others];
  activation.aimed = false;
  if (Number.isFinite(shotsLeft(round.setup.rules, arm))) arm.spent.set(id, (arm.spent.get(id) ?? 0) + 1);
  if (!figure.fired.includes(id)) figure.fired = [...figure.fired, id];
  return rollCheck(round, card.id, { name: `shot-${action}`, skill: weapon.skill, modifiers }, event);
}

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
