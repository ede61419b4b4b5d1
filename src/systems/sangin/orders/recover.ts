import { boundSuppression } from '../rules/figures';
import { perform } from '../rules/round';
import { shedSuppression } from '../rules/suppression';
import { declareAction, figure, minorPrice } from './terms';

export const recover = declareAction('recover', {
  shapes: [{ sentence: '{figure} RECOVER', slots: { figure } }],
  price: minorPrice,
  take(activation) {
    const { round, card, figure } = activation;
    if (figure.suppression === boundSuppression(round.setup.rules, figure.wound, 0)) return { reason: 'calm' };
    return perform(activation, { type: 'recover' }, () => shedSuppression(round, card.id));
  },
});
