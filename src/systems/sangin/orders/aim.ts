import { afford, pay } from '../rules/round';
import { declareAction, FIGURE, figure, minorPrice } from './terms';

export const aim = declareAction('aim', {
  // Aiming helps the next shot, whatever its target.
  shapes: [{ sentence: '{figure} AIM', slots: { figure }, extras: { at: { one: FIGURE, leads: ['at'] } } }],
  verbs: ['take aim', 'takes aim'],
  price: minorPrice,
  take(activation) {
    const cost = activation.round.setup.rules['minor-ap'];
    if (activation.aimed) return { reason: 'aimed' };
    const short = afford(activation, cost);
    if (short) return short;
    activation.aimed = true;
    activation.round.events.push({ type: 'aim', ...pay(activation, cost) });
    return undefined;
  },
});
