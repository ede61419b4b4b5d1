import { pay } from '../rules/round';
import { declareAction, figure } from './terms';

export const hold = declareAction('hold', {
  shapes: [{ sentence: '{figure} HOLD', slots: { figure } }],
  price: () => 'ends the activation',
  take(activation) {
    activation.held = true;
    activation.round.events.push({ type: 'hold', ...pay(activation, 0) });
    return undefined;
  },
});
