import { armsOf, known, outOfAction, sideOf } from '../rules/figures';
import { notAtHand } from '../rules/firing';
import { strike } from '../rules/injury';
import { withinReach } from '../rules/measuring';
import { revealByAttack } from '../rules/meter';
import { suppressionModifier, umpireModifiers } from '../rules/modifiers';
import { type Activation, afford, pay, rollCheck } from '../rules/round';
import { CQB_BONUS } from '../rules/values';
import type { Weapon } from '../rules/weapons';
import * as slot from './terms';

function fendsOff({ round, action }: Activation, id: string): boolean {
  const figure = known(round.state.figures, id);
  if (!round.setup.rules['cqb-defence'] || outOfAction(figure.wound)) return false;
  const roll = { name: `defence-${action}`, skill: 'cqb' as const, modifiers: [suppressionModifier(round, figure)] };
  return rollCheck(round, id, roll, (check) => ({ type: 'defence', figure: id, check }));
}

function isHandy(weapon: Weapon): boolean {
  return !weapon.blast && !weapon['single-shot'] && weapon.skill !== 'crew-served-weapons';
}

export const cqb = slot.declareAction('cqb', {
  shapes: [
    {
      sentence: '{figure} CQB {target} [with {weapon}]',
      slots: {
        figure: slot.figure,
        target: {
          ...slot.enemy,
          allows: (scene, id, actor) => sideOf(scene, id) !== scene.side && slot.mayBeInReach(scene, id, actor),
        },
        weapon: slot.weapon,
      },
      short: 'target',
    },
  ],
  price: slot.minorPrice,
  take(activation, order) {
    const { round, card, figure, action } = activation;
    const { target } = order;
    const weapons = armsOf(round, card.id).map((arm) => arm.weapon);
    const handy = weapons.filter(isHandy);
    const weapon =
      order.weapon === undefined
        ? (handy.find((each) => each['cqb-bonus']) ?? handy.at(0))
        : weapons.find((each) => each.id === order.weapon);
    if (order.weapon !== undefined && !weapon) return notAtHand(order.weapon);
    if (weapon && !isHandy(weapon)) return { reason: 'not-for-cqb', weapon: weapon.id };
    if (figure.seat) return { reason: 'aboard', other: card.id };
    if (sideOf(round, target) === card.side) return { reason: 'not-enemy', other: target };
    if (known(round.state.figures, target).wound === 'kia') return { reason: 'casualty', other: target, wound: 'kia' };
    const cost = round.setup.rules['minor-ap'];
    const reason = afford(activation, cost) ?? withinReach(activation, target);
    if (reason) return reason;

    const modifiers = [
      { label: 'CQB Bonus', amount: weapon?.['cqb-bonus'] ? CQB_BONUS : 0 },
      suppressionModifier(round, figure),
      ...umpireModifiers(activation),
    ];
    const passed = rollCheck(round, card.id, { name: `cqb-${action}`, skill: 'cqb', modifiers }, (check) => ({
      type: 'cqb',
      ...pay(activation, cost),
      target,
      ...(weapon && { weapon: weapon.id }),
      check,
    }));
    activation.aimed = false;
    if (passed && !fendsOff(activation, target)) {
      strike(round, target, {
        by: card.id,
        action,
        weapon,
        firepower: weapon?.firepower ?? round.setup.rules['bare-hands'],
      });
    }
    revealByAttack(round, card.id);
    return undefined;
  },
});
