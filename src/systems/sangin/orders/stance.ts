import { perform } from '../rules/round';
import { STANDING } from '../rules/values';
import { declareAction, figure, idTerm, minorPrice } from './terms';

const STANCE = idTerm('STANCE', 'stances', ({ stances }) => [STANDING, ...stances.keys()]);

export const stance = declareAction('stance', {
  shapes: [{ sentence: '{figure} GO {stance}', slots: { figure, stance: { one: STANCE, prompt: 'Which stance?' } } }],
  price: (scene) => `${minorPrice(scene)}, unless the stance has a cost of its own`,
  take(activation, order) {
    const { round, card, figure } = activation;
    if (figure.seat) return { reason: 'aboard', other: card.id };
    if (figure.down) return { reason: 'down' };
    if ((figure.stance ?? STANDING) === order.stance) return { reason: 'in-stance', stance: order.stance };
    const change = (): void => {
      figure.stance = order.stance === STANDING ? undefined : order.stance;
      activation.aimed = false;
    };
    const cost = round.setup.stances.get(order.stance)?.ap;
    return perform(activation, { type: 'stance', stance: order.stance }, change, cost);
  },
});
