import { boundSuppression } from '../rules/figures';
import { afford, pay } from '../rules/round';
import { shedSuppression } from '../rules/suppression';
import { declareAction, figure, minorPrice } from './terms';

export const recover = declareAction('recover', {
  shapes: [{ sentence: '{figure} RECOVER', slots: { figure } }],
  verbs: ['rally', 'take a breath'],
  price: minorPrice,
  take(activation) {
    const { round, card, figure } = activation;
    const cost = round.setup.rules['minor-ap'];
    if (figure.suppression === boundSuppression(round.setup.rules, figure.wound, 0)) return { reason: 'calm' };
    const short = afford(activation, cost);
    if (short) return short;
    round.events.push({ type: 'recover', ...pay(activation, cost) });
    shedSuppression(round, card.id);
    return undefined;
  },
});
