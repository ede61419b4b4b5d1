import { type Arm, armsOf, known, outOfAction, shotsLeft, sideOf, speedOf } from '../figures';
import { revealByAttack } from '../meter';
import { ruled, shotModifiers } from '../modifiers';
import { type Activation, type Attempt, afford, pay, rollCheck } from '../round';
import { lineBetween } from '../sight';
import type { ActionOf, Line } from '../types';
import { inRange, SUPPRESSIVE, type Weapon } from '../weapons';
import { declare, notAtHand } from './declare';
import { landBlast, landBullets } from './impact';

function whyNotTarget({ round, card, spotted }: Activation, other: string): Attempt {
  const { rules } = round.setup;
  const { wound } = known(round.state.figures, other);
  if (sideOf(round, other) === card.side) return { why: 'not-enemy', other };
  if (wound === 'kia' || (outOfAction(wound) && !rules['fire-on-casualties'])) return { why: 'casualty', other, wound };
  return rules['spot-to-shoot'] && !spotted.get(other) ? { why: 'not-spotted', other } : undefined;
}

function whyNotFire(activation: Activation, arm: Arm, weapon: Weapon, { range }: Line): Attempt {
  const { round, figure } = activation;
  if (figure.seat?.role === 'driver' && speedOf(round, figure) > 0)
    return { why: 'moving', vehicle: figure.seat.vehicle };
  if (shotsLeft(round.setup.rules, arm) === 0) {
    return { why: arm.weapon['single-shot'] ? 'used-up' : 'empty', weapon: arm.weapon.id };
  }
  return inRange(weapon, range) ? afford(activation, weapon.ap) : { why: 'out-of-range', weapon: weapon.id, range };
}

export function shoot(activation: Activation, order: ActionOf<'shoot'>): Attempt {
  const { round, card, figure, action } = activation;
  const { target } = order;
  const arm = armsOf(round, card.id).find(({ weapon }) => order.weapon === undefined || weapon.id === order.weapon);
  if (!arm) return notAtHand(order.weapon);
  const { id } = arm.weapon;
  const weapon = order.suppressive ? round.setup.weapons.get(id + SUPPRESSIVE) : arm.weapon;
  if (!weapon) return { why: 'no-role', weapon: id };
  const line = lineBetween(round.state, card.id, target);
  if (!line) return { why: 'no-sight', other: target };
  const refusal = whyNotTarget(activation, target) ?? whyNotFire(activation, arm, weapon, line);
  if (refusal) return refusal;

  const optic = declare(activation, order, [arm]);
  const aim = ruled(round, 'aim', 'aimed', activation.aimed);
  const modifiers = [aim, ...shotModifiers(activation, target, line, weapon, optic)];
  const hit = rollCheck(round, card.id, { name: `shot-${action}`, skill: weapon.skill, modifiers }, (check) => ({
    type: 'shot',
    ...pay(activation, weapon.ap),
    target,
    weapon: weapon.id,
    range: line.range,
    check,
  }));
  activation.aimed = false;
  if (Number.isFinite(shotsLeft(round.setup.rules, arm))) arm.spent.set(id, (arm.spent.get(id) ?? 0) + 1);
  if (!figure.fired.includes(id)) figure.fired = [...figure.fired, id];
  (weapon.blast ? landBlast : landBullets)(activation, { target, line, weapon, optic, hit });
  revealByAttack(round, card.id);
  return undefined;
}

export function reload(activation: Activation, order: ActionOf<'reload'>): Attempt {
  const { round, card } = activation;
  const arms = armsOf(round, card.id).filter(({ weapon }) => order.weapon === undefined || weapon.id === order.weapon);
  const used = arms.filter(({ weapon, spent }) => !weapon['single-shot'] && spent.has(weapon.id));
  const arm = used.find((each) => shotsLeft(round.setup.rules, each) === 0) ?? used.at(0) ?? arms.at(0);
  if (!arm) return notAtHand(order.weapon);
  const { weapon, spent } = arm;
  if (!used.includes(arm)) return { why: weapon['single-shot'] ? 'single-shot' : 'loaded', weapon: weapon.id };
  const cost = weapon['reload-ap'] ?? weapon.ap;
  const short = afford(activation, cost);
  if (short) return short;
  spent.delete(weapon.id);
  round.events.push({ type: 'reload', ...pay(activation, cost), weapon: weapon.id });
  return undefined;
}
