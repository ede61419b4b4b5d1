import { speedOf } from '../rules/figures';
import { markMoved, noteMove } from '../rules/placement';
import { perform } from '../rules/round';
import { placeBeside } from '../rules/sight';
import { declareAction, figure, minorPrice } from './terms';

export const dismount = declareAction('dismount', {
  shapes: [{ sentence: '{figure} DISMOUNT', slots: { figure } }],
  price: minorPrice,
  take(activation) {
    const { round, card, figure } = activation;
    if (!figure.seat) return { reason: 'on-foot' };
    const { vehicle } = figure.seat;
    if (figure.down) return { reason: 'down' };
    if (speedOf(round, figure) > 0) return { reason: 'moving', vehicle };
    return perform(activation, { type: 'dismount', vehicle }, () => {
      figure.seat = undefined;
      placeBeside(round.state, card.id, vehicle);
      const driven = round.moves.filter(({ piece }) => piece === vehicle).map(({ deed }) => `, which ${deed}`);
      noteMove(round, card.id, `gets out of ${vehicle}${driven.join('')}`);
      markMoved(activation);
    });
  },
});
