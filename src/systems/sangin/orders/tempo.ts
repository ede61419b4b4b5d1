import { postureAt } from '../rules/figures';
import { pay } from '../rules/round';
import { declareAction, figure } from './terms';

export const tempo = declareAction('tempo', {
  shapes: [{ sentence: '{figure} SPEND TEMPO', slots: { figure } }],
  price: ({ setup }) => `1 Tempo for ${setup.rules['tempo-ap']} AP`,
  take(activation) {
    const { round, figure } = activation;
    if (postureAt(figure.suppression) === 'pinned') return { reason: 'posture', posture: 'pinned' };
    if (figure.tempo === 0) return { reason: 'no-tempo' };
    const ap = round.setup.rules['tempo-ap'];
    figure.tempo -= 1;
    activation.ap += ap;
    round.events.push({ type: 'spend-tempo', ...pay(activation, 0), ap, tempo: figure.tempo });
    return undefined;
  },
});
