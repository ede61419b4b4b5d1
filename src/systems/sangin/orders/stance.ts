import { afford, pay } from '../rules/round';
import { STANDING } from '../rules/values';
import { declareAction, figure, idTerm, minorPrice } from './terms';

const STANCE = idTerm('STANCE', 'stances', ({ stances }) => [STANDING, ...stances.keys()]);

export const stance = declareAction('stance', {
  shapes: [{ sentence: '{figure} GO {stance}', slots: { figure, stance: { one: STANCE, prompt: 'Which stance?' } } }],
  verbs: ['stance', 'take stance', 'drop', 'lie'],
  price: (scene) => `${minorPrice(scene)}, unless the stance has a cost of its own`,
  take(activation, order) {
    const { round, card, figure } = activation;
    if (figure.seat) return { reason: 'aboard', other: card.id };
    if (figure.down) return { reason: 'down' };
    if ((figure.stance ?? STANDING) === order.stance) return { reason: 'in-stance', stance: order.stance };
    const cost = round.setup.stances.get(order.stance)?.ap ?? round.setup.rules['minor-ap'];
    const short = afford(activation, cost);
    if (short) return short;
    figure.stance = order.stance === STANDING ? undefined : order.stance;
    activation.aimed = false;
    round.events.push({ type: 'stance', ...pay(activation, cost), stance: order.stance });
    return undefined;
  },
});
