import { armsOf, shotsLeft } from '../rules/figures';
import { notAtHand } from '../rules/firing';
import { perform } from '../rules/round';
import * as slot from './terms';

export const reload = slot.declareAction('reload', {
  shapes: [{ sentence: '{figure} RELOAD [{weapon}]', slots: { figure: slot.figure, weapon: slot.weapon } }],
  price: () => "the weapon's AP to reload",
  take(activation, order) {
    const { round, card } = activation;
    const arms = armsOf(round, card.id).filter(
      ({ weapon }) => order.weapon === undefined || weapon.id === order.weapon,
    );
    const used = arms.filter(({ weapon, spent }) => !weapon['single-shot'] && spent.has(weapon.id));
    const arm = used.find((each) => shotsLeft(round.setup.rules, each) === 0) ?? used.at(0) ?? arms.at(0);
    if (!arm) return notAtHand(order.weapon);
    const { weapon, spent } = arm;
    if (!used.includes(arm)) return { reason: weapon['single-shot'] ? 'single-shot' : 'loaded', weapon: weapon.id };
    const cost = weapon['reload-ap'] ?? weapon.ap;
    return perform(activation, { type: 'reload', weapon: weapon.id }, () => spent.delete(weapon.id), cost);
  },
});
