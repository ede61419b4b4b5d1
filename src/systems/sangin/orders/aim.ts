import { perform } from '../rules/round';
import { declareAction, FIGURE, figure, minorPrice } from './terms';

export const aim = declareAction('aim', {
  // Aiming helps the next shot, whatever its target.
  shapes: [{ sentence: '{figure} AIM', slots: { figure }, extras: { target: { one: FIGURE, leads: ['at'] } } }],
  price: minorPrice,
  take(activation) {
    if (activation.aimed) return { reason: 'aimed' };
    return perform(activation, { type: 'aim' }, () => {
      activation.aimed = true;
    });
  },
});
